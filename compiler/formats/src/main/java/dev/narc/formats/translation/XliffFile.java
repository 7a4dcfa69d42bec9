package dev.narc.formats.translation;

import dev.narc.formats.translation.XmlNode.Element;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * An XLIFF 1.2 document.
 *
 * @param places where each unit stands in the document
 */
record XliffFile(
    Element document,
    String language,
    int languageLine,
    List<TranslationUnit> units,
    List<Place> places,
    Optional<WorkingCopy> workingCopy)
    implements TranslationFile {
  /** The elements in which units are looked for. */
  static final Set<String> CONTAINERS = Set.of("xliff", "file", "body", "group");

  record Place(Element parent, Element unit) {}

  static XliffFile empty() {
    Element document = new Element("", "", 1, Map.of(), List.of());
    Element root =
        document
            .make("xliff")
            .with("version", "1.2")
            .with("xmlns", "urn:oasis:names:tc:xliff:document:1.2");
    return new XliffFile(
        document.holding(List.of(root)), "", 1, List.of(), List.of(), Optional.empty());
  }

  @Override
  public byte[] write(RevisedUnits revision, LanguagePair languages) {
    return XmlNodeWriter.write(new XliffExport(this, revision, languages).document());
  }
}
