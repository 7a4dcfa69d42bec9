package dev.narc.cli;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows the relative links of every Markdown file in the checkout. */
class LinksTest {
  private static final Path ROOT = Run.ROOT.toAbsolutePath().normalize();
  private static final Path INDEX = ROOT.resolve("docs/README.md");

  /** It is shipped at the top of the zip, beside {@code docs}, so its links start there. */
  private static final Path RELEASE_README = ROOT.resolve("release/README.md");

  private static final Set<String> BUILT_FOLDERS = Set.of("target", "node_modules");
  private static final Pattern CODE_BLOCK = Pattern.compile("(?ms)^```.*?^```$");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)$");
  private static final Pattern RELATIVE_LINK = Pattern.compile("]\\(([^):#]*)#?([^):]*)\\)");

  /** A link as it is written, and where it leads. The anchor is empty if it has none. */
  private record Link(String written, Path file, String anchor) {}

  static List<Path> markdownFiles() throws IOException {
    return markdownFilesIn(ROOT);
  }

  @ParameterizedTest
  @MethodSource("markdownFiles")
  void eachLinkLeadsToAFileAndEachAnchorToAHeading(Path page) throws IOException {
    List<String> broken = new ArrayList<>();
    for (Link link : links(page)) {
      if (!resolves(link)) {
        broken.add(link.written());
      }
    }
    assertWithMessage("broken links in %s", page).that(broken).isEmpty();
  }

  @Test
  void theIndexLinksToEveryPageOfTheManual() throws IOException {
    List<Path> unlisted = markdownFilesIn(ROOT.resolve("docs"));
    unlisted.remove(INDEX);
    links(INDEX).forEach(link -> unlisted.remove(link.file()));
    assertWithMessage("pages that %s lacks", INDEX).that(unlisted).isEmpty();
  }

  private static List<Path> markdownFilesIn(Path folder) throws IOException {
    List<Path> found = new ArrayList<>();
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.sorted().toList()) {
        String name = entry.getFileName().toString();
        if (name.endsWith(".md")) {
          found.add(entry);
        } else if (Files.isDirectory(entry)
            && !name.startsWith(".")
            && !BUILT_FOLDERS.contains(name)) {
          found.addAll(markdownFilesIn(entry));
        }
      }
    }
    return found;
  }

  private static List<Link> links(Path page) throws IOException {
    Path folder = page.equals(RELEASE_README) ? ROOT : page.getParent();
    return RELATIVE_LINK
        .matcher(prose(page))
        .results()
        .map(
            link -> {
              Path file = link.group(1).isEmpty() ? page : folder.resolve(link.group(1));
              return new Link(link.group(), file.normalize(), link.group(2));
            })
        .toList();
  }

  private static boolean resolves(Link link) throws IOException {
    return Files.exists(link.file())
        && (link.anchor().isEmpty() || anchors(link.file()).contains(link.anchor()));
  }

  /** Returns the anchors that GitHub gives to a page's headings. */
  private static List<String> anchors(Path page) throws IOException {
    return HEADING
        .matcher(prose(page))
        .results()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(title -> title.replaceAll("[^\\p{L}\\p{N}_ -]", "").replace(' ', '-'))
        .toList();
  }

  /** Returns a page without its code blocks, in which {@code #} starts no heading. */
  private static String prose(Path page) throws IOException {
    return CODE_BLOCK.matcher(Files.readString(page)).replaceAll("");
  }
}
