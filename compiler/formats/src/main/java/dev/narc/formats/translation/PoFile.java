package dev.narc.formats.translation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/**
 * A gettext catalogue. Comments that start with {@code #.} or {@code #:} are narc's to rewrite, and
 * all others are the translator's.
 *
 * @param comments those of the header
 * @param header its fields, such as {@code Language: fr}
 */
record PoFile(List<String> comments, List<String> header, List<Unit> units)
    implements TranslationFile {
  static final PoFile EMPTY = new PoFile(List.of(), List.of(), List.of());

  private static final String LANGUAGE = "Language:";
  private static final String CONTENT_TYPE = "Content-Type:";

  /** The fields that {@code msgfmt --check} asks for. No date is given, so that exports repeat. */
  private static final List<String> REQUIRED =
      List.of(
          "Project-Id-Version: dialogue",
          "PO-Revision-Date: ",
          "Last-Translator: ",
          "Language-Team: ",
          LANGUAGE + " ",
          "MIME-Version: 1.0",
          CONTENT_TYPE,
          "Content-Transfer-Encoding: 8bit");

  @Override
  public String language() {
    return header.stream()
        .filter(field -> field.startsWith(LANGUAGE))
        .map(field -> field.substring(LANGUAGE.length()).strip())
        .findFirst()
        .orElse("");
  }

  @Override
  public byte[] write(Revision revision, Languages languages) {
    List<String> lines = new ArrayList<>(comments);
    languages.briefing().forEach(line -> lines.add("#. " + line));
    lines.addAll(List.of("msgid \"\"", "msgstr \"\""));
    fields(languages.target()).forEach(field -> lines.add(PoString.quoted(field + "\n")));
    for (Revision.Live live : revision.live()) {
      List<String> facts = new ArrayList<>();
      Fact.allOf(live.message()).forEach(fact -> facts.add(comment("#. ", fact)));
      facts.add(comment("#: ", live.message().span().position()));
      entry(live.unit(), facts, lines);
    }
    revision.obsolete().forEach(unit -> entry(unit, List.of(), lines));
    return (String.join("\n", lines) + "\n").getBytes(UTF_8);
  }

  private List<String> fields(String target) {
    List<String> fields = new ArrayList<>(header);
    for (String required : REQUIRED) {
      String name = required.substring(0, required.indexOf(':') + 1);
      if (header.stream().noneMatch(field -> field.startsWith(name))) {
        fields.add(required);
      }
    }
    set(CONTENT_TYPE, "text/plain; charset=UTF-8", fields);
    if (!target.isEmpty()) {
      set(LANGUAGE, target.replace('-', '_'), fields);
    }
    return fields;
  }

  private static void set(String name, String value, List<String> fields) {
    fields.replaceAll(field -> field.startsWith(name) ? name + " " + value : field);
  }

  private static void entry(Unit unit, List<String> facts, List<String> lines) {
    Unit.Standing standing = unit.standing();
    lines.add("");
    lines.addAll(unit.remarks());
    lines.addAll(facts);
    String flags = standing.labelAfter(standing.marked() ? List.of("fuzzy") : List.of());
    if (!flags.isEmpty()) {
      lines.add("#, " + flags);
    }
    if (!standing.previous().isEmpty()) {
      String start = standing.obsolete() ? "#~| msgid " : "#| msgid ";
      lines.add(start + PoString.quoted(standing.previous()));
    }
    String start = standing.obsolete() ? "#~ " : "";
    lines.add(start + "msgctxt " + PoString.quoted(unit.id()));
    lines.add(start + "msgid " + PoString.quoted(unit.source()));
    lines.add(start + "msgstr " + PoString.quoted(unit.text()));
  }

  /** To gettext, a backslash at the end of a comment would swallow the next line. */
  private static String comment(String start, String text) {
    return start + text.replace('\n', ' ').replace('\r', ' ') + (text.endsWith("\\") ? " " : "");
  }
}
