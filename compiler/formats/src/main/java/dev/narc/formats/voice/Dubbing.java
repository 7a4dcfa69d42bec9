package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.LineVariant;
import dev.narc.compiler.catalogue.OmissionReason;
import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.catalogue.Voice;
import dev.narc.compiler.catalogue.VoiceCast;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Placeholder;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Template;
import dev.narc.runtime.languages.PackFile;
import dev.narc.runtime.languages.ServedLanguages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The translations from which a dubbing script takes its words. Its files have the names of the
 * source's.
 */
public final class Dubbing {
  private final String language;
  private final Map<String, Template> translations = new HashMap<>();
  private final VoiceCast cast;

  /** For each tag of a trait, all of that trait's. */
  private final Map<String, List<String>> rivals = new HashMap<>();

  private final Set<String> startingTags = new HashSet<>();

  /** Takes each line from the pack that serves the language best, as a game does. */
  public Dubbing(Project project, String language, List<PackFile> packs) {
    this.language = language;
    this.cast = VoiceCast.of(project, project.voicing());
    String key = ServedLanguages.key(language);
    packs.stream()
        .sorted(
            Comparator.comparing(
                    (PackFile pack) -> ServedLanguages.key(pack.language()).equals(key))
                .thenComparingInt(pack -> pack.served().rank(key))
                .reversed())
        .forEach(this::add);
    Map<String, List<String>> byTrait = new HashMap<>();
    for (Declarations.Tag tag : project.names().tags()) {
      if (!tag.trait().isEmpty()) {
        List<String> trait = byTrait.computeIfAbsent(tag.trait(), unused -> new ArrayList<>());
        trait.add(tag.name());
        rivals.put(tag.name(), trait);
      }
    }
    cast.traits().forEach(trait -> trait.forEach(tag -> rivals.putIfAbsent(tag, trait)));
    cast.actors().forEach(actor -> startingTags.addAll(actor.tags()));
  }

  private void add(PackFile pack) {
    for (int i = 0; i < pack.ids().size(); i++) {
      translations.merge(
          pack.ids().get(i),
          pack.templates().getOrDefault(i, Template.words(pack.texts().get(i))),
          (better, worse) -> better.kind() == Template.Kind.COPY ? worse : better);
    }
  }

  String language() {
    return language;
  }

  private boolean has(Branch.Line line) {
    return translations.containsKey(line.id().text());
  }

  /** Returns why a line cannot be dubbed from its translation, or null if it can. */
  @Nullable OmissionReason obstacle(Branch.Line line) {
    Template translation = translations.get(line.id().text());
    if (translation == null) {
      return OmissionReason.UNTRANSLATED;
    }
    List<Placeholder> placeholders = Placeholder.allOf(line.text());
    List<Placeholder> translated =
        filledSlots(translation)
            .distinct()
            .map(slot -> placeholders.get(slot - Template.FIRST))
            .toList();
    return calls(translated).equals(calls(placeholders)) ? null : OmissionReason.TRANSLATED_CALLS;
  }

  private static Stream<Integer> filledSlots(Template template) {
    return template.kind() == Template.Kind.FILL
        ? Stream.of(template.slot())
        : template.parts().stream().flatMap(Dubbing::filledSlots);
  }

  private static List<Placeholder> calls(List<Placeholder> all) {
    return all.stream().filter(each -> each.piece() instanceof TextPiece.Call).toList();
  }

  /** Returns what a voice says when the source takes some arms. It has no alternatives left. */
  TextPiece of(SituatedLine entry, List<LineVariant.TakenArm> arms, Voice speaker) {
    return new Reading(entry.line(), arms, speaker, cast.actor(entry.listener().actor())).whole();
  }

  /** Returns one way to say a line, or its source if it has no translation. */
  TextPiece sample(Branch.Line line, @Nullable Voice speaker) {
    return has(line) ? new Reading(line, List.of(), speaker, null).whole() : line.text();
  }

  /** Returns whether a voice has a tag, or nothing if its declaration does not tell. */
  private Optional<Boolean> carries(Voice voice, String tag) {
    if (voice.tags().contains(tag)
        || (voice.kind() == Voice.Kind.ACTOR && voice.name().equals(tag))) {
      return Optional.of(true);
    }
    // The game may choose the player's tags.
    boolean isDeclared = voice.kind() == Voice.Kind.ACTOR && !voice.name().equals(VoiceCast.PLAYER);
    List<String> trait = rivals.get(tag);
    boolean lacks =
        trait != null
            ? trait.stream()
                .anyMatch(
                    each ->
                        voice.tags().contains(each) || (isDeclared && startingTags.contains(each)))
            : cast.actor(tag) != null || (isDeclared && startingTags.contains(tag));
    return lacks ? Optional.of(false) : Optional.empty();
  }

  /** One way through a translation. */
  private final class Reading {
    private final Branch.Line line;
    private final List<Placeholder> placeholders;
    private final List<LineVariant.TakenArm> arms;
    private final @Nullable Voice speaker;
    private final @Nullable Voice listener;

    /** By their size, how many sets of alternatives have been passed. */
    private final Map<Integer, Integer> passed = new HashMap<>();

    Reading(
        Branch.Line line,
        List<LineVariant.TakenArm> arms,
        @Nullable Voice speaker,
        @Nullable Voice listener) {
      this.line = line;
      this.placeholders = Placeholder.allOf(line.text());
      this.arms = arms;
      this.speaker = speaker;
      this.listener = listener;
    }

    TextPiece whole() {
      return new TextPiece.Sequence(
          List.of(piece(Objects.requireNonNull(translations.get(line.id().text())))));
    }

    private TextPiece piece(Template template) {
      return switch (template.kind()) {
        case WORDS -> new TextPiece.Words(template.text());
        case FILL -> filling(placeholders.get(template.slot() - Template.FIRST));
        case ALTERNATIVES -> piece(template.parts().get(nextArm(template.parts().size())));
        case SELECTION -> selection(template);
        case SEQUENCE, COPY, IF_NUMBER, IF_FORM, IF_TEXT, IF_TAG ->
            new TextPiece.Sequence(template.parts().stream().map(this::piece).toList());
      };
    }

    private static TextPiece filling(Placeholder placeholder) {
      Expr value = placeholder.value();
      return value == null
          ? placeholder.piece()
          : new TextPiece.Show(value, placeholder.spelling());
    }

    /**
     * The sets of one size take the source's arms in turn, and the last of those if there are more
     * sets.
     */
    private int nextArm(int size) {
      List<LineVariant.TakenArm> taken = arms.stream().filter(arm -> arm.of() == size).toList();
      int position = passed.merge(size, 1, Integer::sum) - 1;
      return taken.isEmpty() ? 0 : taken.get(Math.min(position, taken.size() - 1)).arm();
    }

    /** Leaves out the arms that the voices rule out. */
    private TextPiece selection(Template selection) {
      Voice subject =
          selection.slot() == Template.SPEAKER
              ? speaker
              : selection.slot() == Template.LISTENER ? listener : null;
      List<TextPiece.Arm> open = new ArrayList<>();
      for (Template arm : selection.parts()) {
        Optional<Boolean> taken =
            arm.kind() == Template.Kind.IF_TAG && subject != null
                ? carries(subject, arm.text())
                : arm.kind() == Template.Kind.SEQUENCE ? Optional.of(true) : Optional.empty();
        if (taken.isEmpty()) {
          open.add(new TextPiece.Arm(Expr.Constant.of(true), piece(arm)));
        } else if (taken.get()) {
          return new TextPiece.Selection(Expr.Role.NOBODY, open, piece(arm), "");
        }
      }
      return new TextPiece.Selection(Expr.Role.NOBODY, open, new TextPiece.Words(""), "");
    }
  }
}
