package dev.narc.formats.translation;

import static dev.narc.formats.translation.XliffText.attribute;
import static dev.narc.formats.translation.XliffText.element;
import static dev.narc.formats.translation.XliffText.segment;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.translation.Message;
import java.util.ArrayList;
import java.util.List;

/**
 * An XLIFF 1.2 document.
 *
 * @param notes the translator's, from outside the units, as XML
 */
record XliffFile(String language, List<String> notes, List<Unit> units) implements TranslationFile {
  static final XliffFile EMPTY = new XliffFile("", List.of(), List.of());

  /** The author of the notes and versions that each export rewrites. */
  static final String NARC = "narc";

  /** What the id of an obsolete unit starts with. Its line's id is still its {@code resname}. */
  static final String OBSOLETE = "obsolete:";

  @Override
  public byte[] write(Revision revision, Languages languages) {
    List<String> lines = new ArrayList<>();
    lines.add("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    lines.add("<xliff version=\"1.2\" xmlns=\"urn:oasis:names:tc:xliff:document:1.2\">");
    lines.add(
        "  <file original=\"dialogue\" datatype=\"plaintext\""
            + attribute("source-language", languages.source())
            + attribute(
                "target-language", languages.target().isEmpty() ? language : languages.target())
            + ">");
    lines.add("    <header>");
    lines.add("      " + note(languages.briefing()));
    notes.forEach(note -> lines.add("      " + note));
    lines.add("    </header>");
    lines.add("    <body>");
    for (Revision.Live live : revision.live()) {
      unit(attribute("id", live.unit().id()), live.unit(), facts(live.message()), lines);
    }
    for (int i = 0; i < revision.obsolete().size(); i++) {
      String attributes = attribute("id", OBSOLETE + (i + 1)) + attribute("translate", "no");
      unit(attributes, revision.obsolete().get(i), List.of(), lines);
    }
    lines.addAll(List.of("    </body>", "  </file>", "</xliff>", ""));
    return String.join("\n", lines).getBytes(UTF_8);
  }

  private static void unit(String attributes, Unit unit, List<String> facts, List<String> lines) {
    List<String> parts = new ArrayList<>();
    parts.add(segment("source", "", unit.source()));
    parts.add(segment("target", attribute("state", state(unit.standing())), unit.text()));
    parts.addAll(facts);
    if (!unit.standing().previous().isEmpty()) {
      parts.add(
          ("<alt-trans alttranstype=\"previous-version\"" + attribute("origin", NARC) + ">")
              + segment("source", "", unit.standing().previous())
              + segment("target", "", unit.text())
              + "</alt-trans>");
    }
    parts.addAll(unit.remarks());
    String name = attribute("resname", unit.id());
    lines.add("      <trans-unit" + attributes + name + " xml:space=\"preserve\">");
    parts.forEach(part -> lines.add("        " + part));
    lines.add("      </trans-unit>");
  }

  private static String state(Unit.Standing standing) {
    boolean saysSo = standing.label().startsWith("needs-");
    return standing.marked() && !saysSo ? "needs-review-translation" : standing.label();
  }

  private static List<String> facts(Message message) {
    SourceLine line = message.span().line();
    return List.of(
        note(Fact.allOf(message)),
        "<context-group purpose=\"location\">"
            + element("context", " context-type=\"sourcefile\"", line.file().name())
            + element("context", " context-type=\"linenumber\"", String.valueOf(line.number()))
            + "</context-group>");
  }

  private static String note(List<String> lines) {
    return element("note", attribute("from", NARC), String.join("\n", lines));
  }
}
