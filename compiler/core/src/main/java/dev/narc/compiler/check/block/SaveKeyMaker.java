package dev.narc.compiler.check.block;

import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.ir.SaveKeys;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Line;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.ActionDigests;
import dev.narc.runtime.core.table.BranchIdentities;
import dev.narc.runtime.core.table.BranchIdentities.Identity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Works out the digests that a save knows a branch by, under its names now and under its old ones.
 */
final class SaveKeyMaker {
  /** The most mixes of old and new names to try. A save from between two renames has a mix. */
  private static final int MOST_SPELLINGS = 64;

  /** The words after which an action has only values. */
  private static final Set<String> BEFORE_VALUES = Set.of("=", "+=", "-=", "(", "for");

  /** What follows an opening brace up to the next brace, which is where a line has names. */
  private static final Pattern AFTER_BRACE = Pattern.compile("\\{[^{}]*+");

  private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{Nd}_-]*+");

  private final Symbols symbols;
  private final Map<Integer, Integer> former = new TreeMap<>();

  private SaveKeyMaker(Symbols symbols) {
    this.symbols = symbols;
  }

  /** Returns the keys of a branch whose header has {@code level} hashes. */
  static SaveKeys keys(
      List<String> events,
      Document.Branch branch,
      int level,
      BranchOptions options,
      Symbols symbols) {
    SaveKeyMaker maker = new SaveKeyMaker(symbols);
    String keyword = options.kind() == Document.Kind.CONCEPT ? "" : options.kind().keyword() + " ";
    int name =
        maker.digest(
            spelling ->
                (level == 1 ? keyword + CanonicalText.block(events, spelling) + "\n" : "")
                    + CanonicalText.header(branch, level, spelling)
                    + (options.also() ? " [also]" : ""));
    String pinned = options.id() == null ? "" : options.id().key();
    Identity identity =
        new Identity(name, BranchIdentities.digest(CanonicalText.content(branch)), pinned);
    List<ActionDigests.Action> actions = new ArrayList<>();
    for (Document.ActionStep step : branch.steps(Document.ActionStep.class)) {
      String target = target(step);
      actions.add(
          new ActionDigests.Action(
              maker.digest(spelling -> CanonicalText.respelt(step.canonical(), spelling)),
              maker.digest(spelling -> CanonicalText.respelt(target, spelling))));
    }
    branch.lines().forEach(maker::noteOldSpellings);
    return maker.keys(identity, actions);
  }

  /** Returns the keys of the pool of a script's line, which is named for its speaker. */
  static SaveKeys keys(Document.SpokenStep spoken, Symbols symbols) {
    SaveKeyMaker maker = new SaveKeyMaker(symbols);
    int name = maker.digest(spelling -> spelling.apply(spoken.speaker().key()) + ":");
    spoken.takes().forEach(maker::noteOldSpellings);
    return maker.keys(
        new Identity(name, BranchIdentities.digest(CanonicalText.content(spoken)), ""), List.of());
  }

  private SaveKeys keys(Identity identity, List<ActionDigests.Action> actions) {
    return new SaveKeys(identity, List.copyOf(actions), former.isEmpty() ? Map.of() : former);
  }

  private void noteOldSpellings(Line line) {
    if (line.unstyled().indexOf('{') >= 0) {
      digest(
          spelling ->
              AFTER_BRACE
                  .matcher(line.unstyled())
                  .replaceAll(code -> Matcher.quoteReplacement(respelt(code.group(), spelling))));
    }
  }

  /** Returns code as it was typed, but for the words that get another spelling. */
  private static String respelt(String code, UnaryOperator<String> spelling) {
    return WORD.matcher(code)
        .replaceAll(
            word -> {
              String key = Name.keyOf(word.group());
              return spelling.apply(key).equals(key) ? word.group() : spelling.apply(key);
            });
  }

  private static String target(Document.ActionStep step) {
    boolean isOnlyVerb = step.action().kind().allowed() == Action.Allowed.IN_SCRIPT;
    return Stream.of(step.canonical().split(" ", -1))
        .takeWhile(word -> !BEFORE_VALUES.contains(word) && !word.equals("["))
        .limit(isOnlyVerb ? 1 : Long.MAX_VALUE)
        .collect(Collectors.joining(" "));
  }

  /** Returns the digest of some text, and notes those of its old spellings. */
  private int digest(Function<UnaryOperator<String>, String> text) {
    Map<String, List<String>> renamed = new TreeMap<>();
    int digest =
        BranchIdentities.digest(
            text.apply(
                word -> {
                  List<String> olds = symbols.formerWords.get(word);
                  if (olds != null) {
                    renamed.put(word, olds);
                  }
                  return word;
                }));
    for (Map<String, String> mix :
        renamed.isEmpty() ? List.<Map<String, String>>of() : mixes(renamed)) {
      former.put(BranchIdentities.digest(text.apply(word -> mix.getOrDefault(word, word))), digest);
    }
    former.remove(digest);
    return digest;
  }

  /**
   * Returns ways of giving each word an old spelling or leaving it, those with most old ones first.
   */
  private static List<Map<String, String>> mixes(Map<String, List<String>> renamed) {
    List<Map<String, String>> mixes = List.of(Map.of());
    for (Map.Entry<String, List<String>> word : renamed.entrySet()) {
      List<Map<String, String>> longer = new ArrayList<>();
      for (String old : word.getValue()) {
        for (Map<String, String> mix : mixes) {
          Map<String, String> next = new HashMap<>(mix);
          next.put(word.getKey(), old);
          longer.add(next);
        }
      }
      longer.addAll(mixes);
      mixes = longer.subList(0, Math.min(longer.size(), MOST_SPELLINGS));
    }
    return mixes;
  }
}
