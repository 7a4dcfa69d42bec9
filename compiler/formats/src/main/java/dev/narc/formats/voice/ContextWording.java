package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.LineFiles;
import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.catalogue.Voice;
import dev.narc.compiler.catalogue.VoiceCast;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.words.Directive;
import dev.narc.runtime.words.StyledText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a performer in words when a line is said, and what comes before it. */
final class ContextWording {
  private final Project project;
  private final VoiceCast cast;
  private final @Nullable Dubbing dubbing;

  ContextWording(Project project, VoiceCast cast, @Nullable Dubbing dubbing) {
    this.project = project;
    this.cast = cast;
    this.dubbing = dubbing;
  }

  VoiceClip.Moment of(SituatedLine entry, Voice voice) {
    return new VoiceClip.Moment(when(entry, voice), entry.cues(cue -> cue(cue, entry, voice)));
  }

  /** Returns such as "Marrow, to the player, on “talk to”, after mother". */
  String when(SituatedLine entry, Voice voice) {
    RoleNames names = new RoleNames(cast, entry, voice);
    List<String> parts = new ArrayList<>(List.of(names.speaker()));
    String listener = names.listener();
    if (listener != null) {
      parts.add("to " + listener);
    }
    parts.add(occasion(entry));
    parts.addAll(new ConditionWording(project, names).clauses(tests(entry)));
    return RoleNames.capitalised(String.join(", ", parts));
  }

  private static String occasion(SituatedLine entry) {
    FlatBranch branch = entry.flatBranch();
    List<String> quoted =
        branch.topics().stream().map(topic -> "“" + RoleNames.spaced(topic) + "”").toList();
    String topics = oneOf(quoted);
    return switch (branch.kind()) {
      case CONCEPT -> "for " + topics;
      case RESPONSE, LABEL ->
          (entry.use() == SituatedLine.Use.REPLY ? "as a reply in " : "on ") + topics;
      case EXCHANGE -> "in " + topics;
      case NODE, PICK ->
          "in "
              + topics
              + " at “"
              + RoleNames.spaced(branch.events().get(0).replaceFirst(".*\\.", ""))
              + "”";
      case SCENE -> "at the " + oneOf(branch.topics().stream().map(RoleNames::spaced).toList());
    };
  }

  private static String oneOf(List<String> names) {
    int last = names.size() - 1;
    return last < 1
        ? String.join("", names)
        : String.join(", ", names.subList(0, last)) + " or " + names.get(last);
  }

  /** Returns what must hold for a line, outermost first. */
  private static List<Expr> tests(SituatedLine entry) {
    List<Expr> tests = new ArrayList<>();
    for (FlatBranch each = entry.flatBranch(); each != null; each = each.parent()) {
      tests.addAll(0, each.head().requiredTests());
    }
    Expr condition = entry.line().condition();
    if (condition != null) {
      tests.add(condition);
    }
    return tests;
  }

  private String cue(SituatedLine.Neighbour cue, SituatedLine entry, Voice voice) {
    Voice speaker =
        cue.speaker().name().equals(entry.speaker().name())
            ? voice
            : cast.actor(cue.speaker().actor());
    Branch label = cue.line().label();
    String words =
        label != null && cue.line().typed().isEmpty()
            ? "(chooses “" + sample(label.lines().get(0), speaker) + "”)"
            : sample(cue.line(), speaker);
    return RoleNames.capitalised(new RoleNames(cast, entry, voice).of(cue.speaker()))
        + ": "
        + words;
  }

  private String sample(Branch.Line line, @Nullable Voice speaker) {
    return LineFiles.heard(
        StyledText.of(sample(dubbing == null ? line.text() : dubbing.sample(line, speaker)))
            .text());
  }

  /** Returns one way to say a text, with square brackets for what only the game knows. */
  private static String sample(TextPiece piece) {
    List<TextPiece> parts = piece.parts();
    return switch (piece.kind()) {
      case WORDS -> ((TextPiece.Words) piece).text();
      case SHOW ->
          ((TextPiece.Show) piece).value().type() == Type.ACTOR
              ? "[name]"
              : "["
                  + RoleNames.spaced(((TextPiece.Show) piece).typed().replaceFirst(".*\\.", ""))
                  + "]";
      case COUNT -> "[number]";
      case CALL -> "[" + RoleNames.spaced(((TextPiece.Call) piece).concept()) + "]";
      case SEQUENCE -> String.join("", parts.stream().map(ContextWording::sample).toList());
      case DIRECTED ->
          ((TextPiece.Directed) piece).opening()
              + sample(new TextPiece.Sequence(parts))
              + Directive.CLOSING;
      case ALTERNATIVES -> sample(parts.get(0));
      case SELECTION -> sample(parts.get(parts.size() - 1));
    };
  }
}
