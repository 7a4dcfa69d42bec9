package dev.narc.formats.translation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.formats.Notices;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads gettext's PO a line at a time. An entry ends with its {@code msgstr}, not a blank line. */
final class PoReader {
  private static final Pattern KEYWORD =
      Pattern.compile("msgctxt|msgid_plural|msgid|msgstr(\\[\\d+])?");

  /** What the keywords of the previous source start with. */
  private static final String PREVIOUS = "|";

  private record Field(int line, ByteArrayOutputStream bytes) {}

  private final Notices notices;
  private final List<Unit> units = new ArrayList<>();
  private int line;

  // The entry being read.
  private final Map<String, Field> fields = new HashMap<>();
  private final List<String> comments = new ArrayList<>();
  private final List<String> flags = new ArrayList<>();
  private String keyword = "";
  private boolean obsolete;

  private PoReader(Notices notices) {
    this.notices = notices;
  }

  static Optional<TranslationFile> read(byte[] bytes, Notices notices) {
    return Utf8.decode(bytes, "convert the file with `msgconv -t UTF-8`, or save it so", notices)
        .map(new PoReader(notices)::file);
  }

  private TranslationFile file(String text) {
    text.lines().forEach(this::line);
    if (!fields.isEmpty()) {
      endEntry();
    }
    if (units.isEmpty() && !notices.hasErrors()) {
      notices.error(1, "this file has no entries");
    }
    List<Unit> headers = units.stream().filter(PoReader::isHeader).toList();
    headers.stream().skip(1).forEach(it -> notices.error(it.line(), "this is a second header"));
    List<String> remarks = new ArrayList<>();
    headers.forEach(header -> remarks.addAll(header.remarks()));
    remarks.addAll(comments);
    return new PoFile(
        remarks,
        headers.isEmpty() ? List.of() : headers.get(0).text().lines().toList(),
        units.stream().filter(unit -> !isHeader(unit)).toList());
  }

  private static boolean isHeader(Unit unit) {
    return unit.id().isEmpty() && unit.source().isEmpty() && !unit.standing().obsolete();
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
    if (text.startsWith("#,")) {
      Stream.of(text.substring(2).split(",")).map(String::strip).forEach(flags::add);
    } else if (!text.startsWith("#.") && !text.startsWith("#:")) {
      comments.add(text);
    }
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
      boolean fuzzy = flags.removeIf("fuzzy"::equals);
      flags.removeIf(String::isEmpty);
      Unit.Standing standing =
          new Unit.Standing(fuzzy, obsolete, text(PREVIOUS + "msgid"), String.join(", ", flags));
      units.add(
          new Unit(
              text("msgctxt"),
              text("msgid"),
              text("msgstr"),
              translated.line,
              standing,
              List.copyOf(comments)));
    }
    fields.clear();
    comments.clear();
    flags.clear();
    obsolete = false;
  }

  private String text(String name) {
    Field field = fields.get(name);
    return field == null ? "" : field.bytes.toString(UTF_8);
  }
}
