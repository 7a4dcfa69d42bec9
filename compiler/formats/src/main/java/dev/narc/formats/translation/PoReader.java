package dev.narc.formats.translation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.formats.FileNotices;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads gettext's PO a line at a time. An entry ends with its {@code msgstr}, not a blank line. */
final class PoReader {
  private static final Pattern KEYWORD =
      Pattern.compile("msgctxt|msgid_plural|msgid|msgstr(\\[\\d+])?");

  /** The prefix that {@link #fields} gives to the keywords of an entry's previous source. */
  private static final String PREVIOUS = "|";

  private record Field(int line, ByteArrayOutputStream bytes) {}

  private final FileNotices notices;
  private final List<TranslationUnit> units = new ArrayList<>();
  private final List<PoComments> unitComments = new ArrayList<>();
  private PoFile.@Nullable Header header;
  private int line;

  // The entry being read.
  private final Map<String, Field> fields = new HashMap<>();
  private final List<String> comments = new ArrayList<>();
  private String keyword = "";
  private boolean obsolete;

  private PoReader(FileNotices notices) {
    this.notices = notices;
  }

  static Optional<TranslationFile> read(byte[] bytes, FileNotices notices) {
    return StrictUtf8.decode(
            bytes, "convert the file with `msgconv -t UTF-8`, or save it so", notices)
        .map(new PoReader(notices)::file);
  }

  private TranslationFile file(String text) {
    text.lines().forEach(this::line);
    if (!fields.isEmpty()) {
      endEntry();
    }
    if (units.isEmpty() && header == null && !notices.hasErrors()) {
      notices.error(1, "this file has no entries");
    }
    return new PoFile(header == null ? PoFile.Header.NONE : header, units, unitComments, comments);
  }

  private void line(String written) {
    line++;
    String text = written.strip();
    if (text.startsWith("#~|") || text.startsWith("#|")) {
      field(PREVIOUS, text.substring(text.indexOf('|') + 1).strip());
    } else if (text.startsWith("#~")) {
      field("", text.substring(2).strip());
      obsolete = true;
    } else if (text.startsWith("#")) {
      comment(text);
    } else {
      field("", text);
    }
  }

  private void comment(String text) {
    if (fields.containsKey("msgstr")) {
      endEntry();
    }
    comments.add(text);
  }

  private void field(String prefix, String text) {
    Matcher start = KEYWORD.matcher(text);
    if (start.lookingAt()) {
      String name = prefix + (start.group(1) == null ? start.group() : "msgstr");
      if (start.group(1) != null && fields.containsKey("msgstr")) {
        return;
      } else if (fields.containsKey("msgstr") || fields.containsKey(name)) {
        endEntry();
      }
      if (name.equals("msgid_plural") || start.group(1) != null) {
        notices.error(line, "plural forms go inside one msgstr: {?me.gold one: … | other: …}");
      }
      keyword = name;
      fields.put(name, new Field(line, new ByteArrayOutputStream()));
      append(text.substring(start.end()).strip());
    } else if (text.startsWith("\"")) {
      append(text);
    } else if (!text.isEmpty()) {
      notices.error(line, "expected msgctxt, msgid, msgstr, a \"text\" or a # comment");
    }
  }

  private void append(String quoted) {
    Field field = fields.get(keyword);
    if (field == null) {
      notices.error(line, "this text has no msgid or msgstr before it");
    } else {
      PoString.read(quoted, field.bytes, line, notices);
    }
  }

  private void endEntry() {
    Field translated = fields.get("msgstr");
    int first = fields.values().stream().mapToInt(Field::line).min().orElse(line);
    if (translated == null || !fields.containsKey("msgid")) {
      notices.error(first, "this entry has no " + (translated == null ? "msgstr" : "msgid"));
    } else if (text("msgctxt").isEmpty() && !text("msgid").isEmpty() && !obsolete) {
      notices.error(first, "this entry has no msgctxt, which holds the id of its line");
    } else {
      add(translated.line, new PoComments(List.copyOf(comments)));
    }
    fields.clear();
    comments.clear();
    obsolete = false;
  }

  private void add(int at, PoComments above) {
    if (obsolete || !text("msgctxt").isEmpty()) {
      units.add(
          new TranslationUnit(
              text("msgctxt"),
              text("msgid"),
              text("msgstr"),
              at,
              new TranslationUnit.ReviewState(above.isFuzzy(), obsolete, text(PREVIOUS + "msgid")),
              new TranslationUnit.Origin(units.size(), above.surroundings(), above.isAnnotated())));
      unitComments.add(above);
    } else if (header == null) {
      header = new PoFile.Header(at, above, text("msgstr").lines().toList());
    } else {
      notices.error(at, "this is a second header");
    }
  }

  private String text(String name) {
    Field field = fields.get(name);
    return field == null ? "" : field.bytes.toString(UTF_8);
  }
}
