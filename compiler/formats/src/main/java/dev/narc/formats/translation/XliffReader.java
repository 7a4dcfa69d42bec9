package dev.narc.formats.translation;

import dev.narc.formats.FileNotices;
import dev.narc.formats.translation.XmlNode.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads XLIFF 1.2, however a translator's tool has grouped and segmented it. */
final class XliffReader {
  private static final Pattern LINE_BREAK = Pattern.compile("[ \\t]*+\\n\\s*+");

  private final FileNotices notices;
  private final List<TranslationUnit> units = new ArrayList<>();
  private final List<XliffFile.Place> places = new ArrayList<>();

  /** The {@code <file>}s that are a tool's {@link WorkingCopy}. */
  private final List<Element> copies = new ArrayList<>();

  private TradosTags definitions = TradosTags.NONE;
  private String language = "";
  private int languageLine = 1;

  private XliffReader(FileNotices notices) {
    this.notices = notices;
  }

  static Optional<TranslationFile> read(byte[] bytes, FileNotices notices) {
    return XmlNodeReader.read(bytes, notices).map(new XliffReader(notices)::file);
  }

  private TranslationFile file(Element document) {
    readUnits(document);
    Optional<WorkingCopy> copy =
        copies.isEmpty()
            ? Optional.empty()
            : Optional.of(WorkingCopy.of(units, places, sentUnits()));
    return new XliffFile(document, language, languageLine, units, places, copy);
  }

  private void readUnits(Element document) {
    Element root = document.children().get(0);
    if (!root.is("xliff")) {
      notices.error(1, "this is XML, but not XLIFF: it does not start with <xliff>");
    } else if (root.attribute("version").startsWith("2")) {
      notices.error(root.line(), "this is XLIFF 2; save it as XLIFF 1.2");
    } else {
      walk(root, false);
    }
  }

  /** Returns the live units of the files that the working copies were made from. */
  private List<TranslationUnit> sentUnits() {
    XliffReader originals = new XliffReader(new FileNotices());
    for (Element copy : copies) {
      TradosOriginal.in(copy)
          .flatMap(bytes -> XmlNodeReader.read(bytes, originals.notices))
          .ifPresent(originals::readUnits);
    }
    return originals.units.stream().filter(unit -> !unit.review().obsolete()).toList();
  }

  private void walk(Element parent, boolean outerKeepsSpace) {
    boolean keepsSpace = keepsSpace(parent, outerKeepsSpace);
    noteLanguage(parent);
    if (parent.is("file")) {
      definitions = TradosTags.of(parent);
      if (WorkingCopy.is(parent)) {
        copies.add(parent);
      }
    }
    for (Element child : parent.children()) {
      if (child.is("trans-unit") && !isStructure(child)) {
        units.add(unit(child, keepsSpace(child, keepsSpace)));
        places.add(new XliffFile.Place(parent, child));
      } else if (XliffFile.CONTAINERS.contains(child.name())) {
        walk(child, keepsSpace);
      }
    }
  }

  /**
   * Whether a working copy's unit holds no line. memoQ also marks a unit that is only locked as not
   * to translate.
   */
  private boolean isStructure(Element unit) {
    return !copies.isEmpty()
        && unit.attribute("translate").equals("no")
        && unit.toolAttribute("status").isEmpty();
  }

  private void noteLanguage(Element element) {
    String named = element.attribute("target-language");
    if (language.isEmpty()) {
      language = named;
      languageLine = element.line();
    } else if (!named.isEmpty() && !named.equalsIgnoreCase(language)) {
      notices.error(
          element.line(),
          "this file holds both " + language + " and " + named + "; save one for each language");
    }
  }

  private TranslationUnit unit(Element element, boolean keepsSpace) {
    // Some tools number the units afresh, but they leave the resource's name alone.
    String id = element.attributes().getOrDefault("resname", element.attribute("id"));
    List<Element> targets = element.children("target");
    if (id.isEmpty()) {
      notices.error(element.line(), "this <trans-unit> has no id");
    } else if (targets.size() > 1) {
      notices.error(targets.get(1).line(), "`" + id + "` has two <target>s; remove one of them");
    }
    Element target = element.child("target").orElse(element);
    XliffText texts = new XliffText(definitions, notices);
    String source = text(element, "source", keepsSpace, texts);
    if (source.isEmpty()) {
      source = text(element, "seg-source", keepsSpace, texts);
    }
    String text = text(element, "target", keepsSpace, texts);
    XliffUnit unit = new XliffUnit(element);
    return new TranslationUnit(
        id,
        source,
        text,
        target.line(),
        new TranslationUnit.ReviewState(
            !text.isBlank() && XliffState.isUnfinished(element, target),
            unit.isObsolete(),
            unit.previous()),
        new TranslationUnit.Origin(units.size(), unit.surroundings(), unit.isAnnotated()));
  }

  private static String text(Element unit, String name, boolean outerKeepsSpace, XliffText texts) {
    Element found = unit.child(name).orElse(unit.make(name));
    String text = texts.of(found);
    boolean indented = !keepsSpace(found, outerKeepsSpace) && text.contains("\n");
    return indented ? LINE_BREAK.matcher(text).replaceAll(" ").trim() : text;
  }

  private static boolean keepsSpace(Element element, boolean outer) {
    String space = element.attribute("xml:space");
    return space.isEmpty() ? outer : space.equals("preserve");
  }
}
