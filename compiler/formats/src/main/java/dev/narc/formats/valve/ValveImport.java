package dev.narc.formats.valve;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A game's response rules, as a narc project.
 *
 * @param files the text of each file, by its path. There are none if any diagnostic is an error.
 * @param origins where the rule of each branch was, by the branch's id
 * @param diagnostics in the order of their files and lines
 */
public record ValveImport(
    Map<String, String> files,
    NameMapping nameMapping,
    Map<String, Position> origins,
    List<ImportDiagnostic> diagnostics) {
  /** Reads a rule file, and all that it includes. */
  public static ValveImport of(Path entry, Charset encoding) throws IOException {
    Set<ImportDiagnostic> diagnostics = new LinkedHashSet<>();
    ScriptFolder folder = new ScriptFolder(entry, encoding, diagnostics);
    RuleReader reader = new RuleReader(folder, diagnostics);
    folder.read(entry.toRealPath(), reader::read);
    RuleSet rules = reader.result();
    NameMapping nameMapping = new NameMapping(rules, diagnostics);
    List<ImportDiagnostic> errors =
        diagnostics.stream().filter(diagnostic -> diagnostic.kind().isError()).toList();
    if (!errors.isEmpty()) {
      return new ValveImport(Map.of(), nameMapping, Map.of(), errors);
    }
    ProjectWriter writer = new ProjectWriter(rules, nameMapping, diagnostics);
    Map<String, String> files = writer.write();
    Comparator<Position> order =
        Comparator.comparing(Position::file).thenComparingInt(Position::line);
    return new ValveImport(
        files,
        nameMapping,
        writer.origins(),
        diagnostics.stream()
            .sorted(Comparator.comparing(ImportDiagnostic::position, order))
            .toList());
  }

  /** Returns how many rules have a branch. */
  public long rules() {
    return origins.values().stream().distinct().count();
  }
}
