package dev.narc.formats.conversation;

import dev.narc.compiler.syntax.Name;
import dev.narc.formats.FileNotices;
import dev.narc.formats.NameConverter;
import dev.narc.formats.conversation.XmlConversation.Amount;
import dev.narc.formats.conversation.XmlConversation.Amounts;
import dev.narc.formats.conversation.XmlConversation.Node;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Finds a conversation's emotions, and names them. Spellings that differ only in case are one
 * emotion, unless some element gives a number to each.
 */
final class EmotionNames {
  /** The names, with case folded, whose different spellings are different emotions. */
  private final Set<String> split = new HashSet<>();

  private final Map<String, String> firstSpellings = new HashMap<>();
  private final Map<String, String> names;
  private final List<Amount> opening = new ArrayList<>();

  EmotionNames(XmlConversation conversation, FileNotices notices) {
    List<Amounts> all = new ArrayList<>(List.of(conversation.opening()));
    for (Node node : conversation.nodes()) {
      all.add(node.targets());
      node.fragments().forEach(fragment -> all.add(fragment.feelings()));
    }
    all.forEach(amounts -> findSplits(amounts, notices));

    Map<String, Integer> firstLines = new LinkedHashMap<>();
    for (Amounts amounts : all) {
      amounts.each().forEach(each -> firstLines.putIfAbsent(emotionOf(each), amounts.line()));
    }
    names = NameConverter.distinct(firstLines.keySet(), "emotion");
    opening.addAll(conversation.opening().each());
    List<String> given = opening.stream().map(this::emotionOf).toList();
    firstLines.forEach(
        (emotion, line) -> {
          if (!given.contains(emotion)) {
            opening.add(new Amount(emotion, BigDecimal.ZERO));
            notices.warn(line, "`" + emotion + "` starts at 0: <conversation> gives it no value");
          }
          if (!emotion.equals(names.get(emotion))) {
            notices.warn(
                line, "the emotion `" + emotion + "` becomes `" + names.get(emotion) + "`");
          }
        });
  }

  /** Returns every emotion, with the value that it starts at. */
  List<Amount> opening() {
    return opening;
  }

  String nameOf(Amount amount) {
    return Objects.requireNonNull(names.get(emotionOf(amount)));
  }

  private void findSplits(Amounts amounts, FileNotices notices) {
    Set<String> spellings = new HashSet<>();
    Set<String> keys = new HashSet<>();
    for (Amount amount : amounts.each()) {
      String key = Name.keyOf(amount.emotion());
      firstSpellings.putIfAbsent(key, amount.emotion());
      if (!spellings.add(amount.emotion())) {
        notices.error(amounts.line(), "this <node> has two targets for `" + amount.emotion() + "`");
      } else if (!keys.add(key)) {
        split.add(key);
      }
    }
  }

  private String emotionOf(Amount amount) {
    String key = Name.keyOf(amount.emotion());
    return split.contains(key) ? amount.emotion() : Objects.requireNonNull(firstSpellings.get(key));
  }
}
