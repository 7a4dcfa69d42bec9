package dev.narc.formats.constants;

import static java.util.stream.Collectors.groupingBy;

import dev.narc.compiler.ir.Project;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The constants for one kind of name, sorted by identifier. */
record ConstantGroup(NameKind kind, List<Constant> constants) {
  /** A name with its identifier. The note is for a comment, and may be empty. */
  record Constant(String identifier, String value, String note) {}

  /** Returns a group for each kind of which the project has a name. */
  static List<ConstantGroup> allOf(Project project) {
    NameCollector collector = new NameCollector(project);
    return Stream.of(NameKind.values())
        .map(kind -> of(kind, collector.of(kind)))
        .filter(group -> !group.constants.isEmpty())
        .toList();
  }

  /**
   * Gives each name an identifier. Where several names have the same plain identifier, none gets
   * it: otherwise a new name could take it from an old one, and the game would still build but mean
   * something else.
   */
  private static ConstantGroup of(NameKind kind, List<ExportedName> names) {
    Map<String, List<ExportedName>> byIdentifier =
        names.stream().collect(groupingBy(name -> Identifiers.plain(name.path())));
    List<Constant> constants = new ArrayList<>();
    byIdentifier.forEach(
        (plain, sharers) -> {
          for (ExportedName name : sharers) {
            String identifier = sharers.size() == 1 ? plain : Identifiers.exact(name.path());
            constants.add(new Constant(identifier, name.value(), name.note()));
          }
        });
    constants.sort(Comparator.comparing(Constant::identifier));
    return new ConstantGroup(kind, constants);
  }
}
