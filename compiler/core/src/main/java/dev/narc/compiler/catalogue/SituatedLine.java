package dev.narc.compiler.catalogue;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.FlatBranch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A written line or a reply's label, with who says it to whom and the lines around it.
 *
 * @param written the line of the source that holds it, which for a label is its reply's
 * @param before in a script the lines that can be heard just before it, or in a pool the one above
 * @param after the line below it in its script, or in a pool the one below it there
 */
public record SituatedLine(
    FlatBranch flatBranch,
    Branch.Line written,
    Use use,
    Participant speaker,
    Participant listener,
    List<Neighbour> before,
    @Nullable Neighbour after) {
  static final int MOST_CUES = 4;

  private static final Pattern IF_MARK =
      Pattern.compile("(?i)(?<!\\\\)\\{@if(?![\\w-])(?:[^}\"]++|\"[^\"]*+\")*+}");

  /** What the words are for. */
  public enum Use {
    LINE,
    /** The player chooses them, and says them. */
    REPLY,
    /** A menu shows them in place of a reply's words, and nobody says them. */
    LABEL
  }

  /**
   * Someone who speaks or is spoken to.
   *
   * @param role as the source has it: {@code me}, {@code you}, a role or an actor
   * @param actor the declared actor who alone can fill the role, if there is one
   */
  public record Participant(String role, @Nullable String actor) {
    public String name() {
      return actor != null ? actor : role;
    }
  }

  /** A line near another. Of several takes, it is the first. */
  public record Neighbour(Participant speaker, Branch.Line line) {
    /** Returns its text as typed, or for a reply with no words what the player chose. */
    public String words() {
      Branch label = line.label();
      return label != null && line.typed().isEmpty()
          ? "(chooses \"" + label.lines().get(0).typed() + "\")"
          : line.typed();
    }

    /** Returns it as a script has it: {@code mara: No.} */
    public String said() {
      return speaker.name() + ": " + words();
    }
  }

  /** Returns the line itself, or the label. */
  public Branch.Line line() {
    return use == Use.LABEL ? Objects.requireNonNull(written.label()).lines().get(0) : written;
  }

  public String id() {
    return line().id().text();
  }

  /** Whether anyone says it. Nobody says a label, or a reply that has only a label. */
  public boolean isSpoken() {
    return use == Use.LINE || (use == Use.REPLY && !written.typed().isEmpty());
  }

  /**
   * Returns what can be heard just before it, each with its speaker. The lines of a pool are said
   * instead of each other, so they have no cues.
   */
  public List<String> cues() {
    return cues(Neighbour::said);
  }

  /** Returns its {@link #cues()}, each worded by a function. */
  public List<String> cues(Function<Neighbour, String> wording) {
    List<String> cues = new ArrayList<>();
    for (Neighbour each : flatBranch.isScript() ? before : List.<Neighbour>of()) {
      cues.add(cues.size() < MOST_CUES ? wording.apply(each) : "(another line)");
    }
    return cues;
  }

  /**
   * Returns its block, its headers and its own condition, as the source has them: {@code @on hit
   * #coward ##}.
   */
  public String when() {
    String headers = "";
    for (FlatBranch each = flatBranch; each != null; each = each.parent()) {
      headers = " " + each.head().header() + headers;
    }
    String keyword =
        switch (flatBranch.kind()) {
          case CONCEPT -> "@concept ";
          case PICK -> "@pick in ";
          case RESPONSE, LABEL -> "@on ";
          case EXCHANGE -> "@exchange ";
          case NODE -> "@node ";
          case SCENE -> "@scenes ";
        };
    Matcher mark = IF_MARK.matcher(written.condition() == null ? "" : written.span().text());
    return keyword
        + String.join(", ", flatBranch.events())
        + (headers.equals(" #") ? "" : headers)
        + (mark.find() ? " " + mark.group() : "");
  }
}
