package dev.narc.formats.xlsx;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.narc.formats.SafeXml;
import dev.narc.formats.sheet.ReproducibleZip;
import dev.narc.formats.sheet.UnreadableSheetException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.w3c.dom.Element;

/** The files inside a workbook, by their paths, and the links between them. */
final class WorkbookParts {
  static final String LINK_TYPES =
      "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

  private static final String CONTENT_TYPES = "[Content_Types].xml";
  private static final int MOST_BYTES = 256 << 20;

  /** A link to a part. Its type is the last word of the URI that the file gives. */
  record Link(String id, String type, String path) {}

  private final Map<String, byte[]> files = new LinkedHashMap<>();
  private final Map<String, Element> parsed = new HashMap<>();

  WorkbookParts(byte[] workbook) throws IOException {
    int room = MOST_BYTES;
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(workbook))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        byte[] bytes = zip.readNBytes(room + 1);
        room -= bytes.length;
        if (room < 0) {
          throw new UnreadableSheetException("it unpacks to more than the limit of 256 MiB");
        }
        files.put(entry.getName(), bytes);
      }
    }
    if (!files.containsKey(CONTENT_TYPES)) {
      throw new ZipException("this is no Office document");
    }
  }

  byte[] bytes(String path) {
    byte[] bytes = files.get(path);
    if (bytes == null) {
      throw new NoSuchElementException(path);
    }
    return bytes;
  }

  String markup() {
    return files.values().stream()
        .map(bytes -> new String(bytes, ISO_8859_1))
        .collect(Collectors.joining());
  }

  void replace(String path, byte[] bytes) {
    files.put(path, bytes);
  }

  /** Returns a part's root element. Changes to the element are saved by {@link #zipped}. */
  Element xml(String path) {
    return parsed.computeIfAbsent(path, unused -> SafeXml.tree(bytes(path)));
  }

  /** Returns the links from a part, or from the whole file if the path is empty. */
  List<Link> links(String from) {
    if (!files.containsKey(linksOf(from))) {
      return List.of();
    }
    return XmlElements.children(xml(linksOf(from))).stream()
        .filter(link -> !link.getAttribute("TargetMode").equals("External"))
        .map(
            link ->
                new Link(
                    link.getAttribute("Id"),
                    link.getAttribute("Type").replaceFirst(".*/", ""),
                    URI.create("/" + from)
                        .resolve(link.getAttribute("Target"))
                        .getPath()
                        .substring(1)))
        .toList();
  }

  List<Link> links(String from, String type) {
    return links(from).stream().filter(link -> link.type.equals(type)).toList();
  }

  Link addWorksheet(String book, byte[] bytes) {
    String path = firstFree(number -> "xl/worksheets/sheet" + number + ".xml", files::containsKey);
    List<String> ids =
        XmlElements.children(xml(linksOf(book))).stream().map(it -> it.getAttribute("Id")).toList();
    String id = firstFree(number -> "rId" + number, ids::contains);
    files.put(path, bytes);
    String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml";
    XmlElements.append(xml(CONTENT_TYPES), "Override", "PartName", "/" + path, "ContentType", type);
    String target = URI.create(book).resolve(".").relativize(URI.create(path)).toString();
    XmlElements.append(
        xml(linksOf(book)),
        "Relationship",
        "Id",
        id,
        "Type",
        LINK_TYPES + "/worksheet",
        "Target",
        target.equals(path) ? "/" + path : target);
    return new Link(id, "worksheet", path);
  }

  void remove(String from, Link link) {
    files.remove(link.path);
    removeChildren(xml(linksOf(from)), "Id", link.id);
    removeChildren(xml(CONTENT_TYPES), "PartName", "/" + link.path);
  }

  byte[] zipped() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(ReproducibleZip.entry(file.getKey()));
        Element root = parsed.get(file.getKey());
        zip.write(root == null ? file.getValue() : SafeXml.bytes(root));
      }
    } catch (IOException e) {
      throw new AssertionError("an array takes any bytes", e);
    }
    return bytes.toByteArray();
  }

  private static String linksOf(String path) {
    int name = path.lastIndexOf('/') + 1;
    return path.substring(0, name) + "_rels/" + path.substring(name) + ".rels";
  }

  private static String firstFree(IntFunction<String> name, Predicate<String> isTaken) {
    int number = 1;
    while (isTaken.test(name.apply(number))) {
      number++;
    }
    return name.apply(number);
  }

  private static void removeChildren(Element parent, String attribute, String value) {
    XmlElements.children(parent).stream()
        .filter(child -> child.getAttribute(attribute).equals(value))
        .forEach(XmlElements::remove);
  }
}
