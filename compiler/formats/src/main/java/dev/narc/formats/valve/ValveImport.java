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
 * @param files the text of each, by its path. There are none if any remark is an error.
 * @param origins where the rule of each branch was, by the branch's id
 * @param remarks in the order of their files and lines
 */
public record ValveImport(
    Map<String, String> files,
    Glossary glossary,
    Map<String, Position> origins,
    List<Remark> remarks) {
  /** Reads a rule file, and all that it includes. */
  public static ValveImport of(Path entry, Charset encoding) throws IOException {
    Set<Remark> remarks = new LinkedHashSet<>();
    ScriptFolder folder = new ScriptFolder(entry, encoding, remarks);
    RuleReader reader = new RuleReader(folder, remarks);
    folder.read(entry.toRealPath(), reader::read);
    RuleSet rules = reader.result();
    Glossary glossary = new Glossary(rules, remarks);
    List<Remark> errors = remarks.stream().filter(remark -> remark.kind().isError()).toList();
    if (!errors.isEmpty()) {
      return new ValveImport(Map.of(), glossary, Map.of(), errors);
    }
    ProjectWriter writer = new ProjectWriter(rules, glossary, remarks);
    Map<String, String> files = writer.write();
    Comparator<Position> order =
        Comparator.comparing(Position::file).thenComparingInt(Position::line);
    return new ValveImport(
        files,
        glossary,
        writer.origins(),
        remarks.stream().sorted(Comparator.comparing(Remark::position, order)).toList());
  }

  /** Returns how many rules have a branch. */
  public long rules() {
    return origins.values().stream().distinct().count();
  }
}
