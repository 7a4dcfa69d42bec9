package dev.narc.formats.translation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A gettext catalogue.
 *
 * @param comments the comments above each unit
 * @param ending the comments below the last entry
 */
record PoFile(
    Header header, List<TranslationUnit> units, List<PoComments> comments, List<String> ending)
    implements TranslationFile {
  /** The entry whose text is fields, such as {@code Language: fr}. */
  record Header(int line, PoComments comments, List<String> fields) {
    static final Header NONE = new Header(1, PoComments.NONE, List.of());
  }

  static final PoFile EMPTY = new PoFile(Header.NONE, List.of(), List.of(), List.of());

  private static final String LANGUAGE = "Language:";
  private static final String CONTENT_TYPE = "Content-Type:";

  /**
   * The header fields that {@code msgfmt --check} asks for. No date is given, so that the same
   * project always gives the same file.
   */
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
    return header.fields.stream()
        .filter(field -> field.startsWith(LANGUAGE))
        .map(field -> field.substring(LANGUAGE.length()).strip())
        .findFirst()
        .orElse("");
  }

  @Override
  public int languageLine() {
    return header.line;
  }

  @Override
  public byte[] write(RevisedUnits revision, LanguagePair languages) {
    List<String> lines =
        new ArrayList<>(
            header.comments.revised(
                BraceRule.linesFor(languages.target()), List.of(), header.comments.isFuzzy()));
    lines.addAll(List.of("msgid \"\"", "msgstr \"\""));
    fields(languages).forEach(field -> lines.add(PoString.quoted(field + "\n")));
    Set<List<String>> keys = new HashSet<>();
    for (RevisedUnits.Live live : revision.live()) {
      TranslationUnit unit = live.unit();
      keys.add(List.of(unit.id(), unit.source()));
      List<String> place = List.of(live.message().span().position());
      entry(unit.id(), unit, ContextField.allOf(live.message()), place, lines);
    }
    for (TranslationUnit unit : revision.obsolete()) {
      // gettext refuses a repeated entry even if it is obsolete, and an id can pass to another
      // line.
      String id = unit.id();
      while (!keys.add(List.of(id, unit.source()))) {
        id += "~";
      }
      entry(id, unit, List.of(), List.of(), lines);
    }
    if (!ending.isEmpty()) {
      lines.add("");
      lines.addAll(ending);
    }
    return (String.join("\n", lines) + "\n").getBytes(UTF_8);
  }

  private List<String> fields(LanguagePair languages) {
    List<String> fields = new ArrayList<>(header.fields);
    for (String required : REQUIRED) {
      String name = required.substring(0, required.indexOf(':') + 1);
      if (header.fields.stream().noneMatch(field -> field.startsWith(name))) {
        fields.add(required);
      }
    }
    set(CONTENT_TYPE, "text/plain; charset=UTF-8", fields);
    if (!languages.isTarget(language())) {
      set(LANGUAGE, languages.target().replace('-', '_'), fields);
    }
    return fields;
  }

  private static void set(String name, String value, List<String> fields) {
    fields.replaceAll(field -> field.startsWith(name) ? name + " " + value : field);
  }

  private void entry(
      String id,
      TranslationUnit unit,
      List<String> contextFields,
      List<String> places,
      List<String> lines) {
    TranslationUnit.ReviewState review = unit.review();
    PoComments old = unit.isNew() ? PoComments.NONE : comments.get(unit.origin().position());
    lines.add("");
    lines.addAll(old.revised(contextFields, places, review.marked()));
    if (!review.previous().isEmpty()) {
      String start = review.obsolete() ? "#~| msgid " : "#| msgid ";
      lines.add(start + PoString.quoted(review.previous()));
    }
    String start = review.obsolete() ? "#~ " : "";
    if (!id.isEmpty()) {
      lines.add(start + "msgctxt " + PoString.quoted(id));
    }
    lines.add(start + "msgid " + PoString.quoted(unit.source()));
    lines.add(start + "msgstr " + PoString.quoted(unit.text()));
  }
}
