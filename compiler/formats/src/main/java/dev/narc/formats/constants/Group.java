package dev.narc.formats.constants;

import static java.util.stream.Collectors.groupingBy;

import dev.narc.compiler.ir.Project;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The constants of one kind, in the order of their identifiers. */
record Group(Kind kind, List<Constant> constants) {
  /** A name with its identifier. The note is for a comment, and may be empty. */
  record Constant(String identifier, String value, String note) {}

  /** Returns a group for each kind of which the project has a name. */
  static List<Group> allOf(Project project) {
    Census census = new Census(project);
    return Stream.of(Kind.values())
        .map(kind -> of(kind, census.of(kind)))
        .filter(group -> !group.constants.isEmpty())
        .toList();
  }

  /**
   * Where names share a plain identifier, none of them gets it. If one did, a newcomer could take
   * it from another, and the game would build and mean something else.
   */
  private static Group of(Kind kind, List<Name> names) {
    Map<String, List<Name>> claims =
        names.stream().collect(groupingBy(name -> Identifiers.plain(name.path())));
    List<Constant> constants = new ArrayList<>();
    claims.forEach(
        (plain, rivals) -> {
          for (Name name : rivals) {
            String identifier = rivals.size() == 1 ? plain : Identifiers.exact(name.path());
            constants.add(new Constant(identifier, name.value(), name.note()));
          }
        });
    constants.sort(Comparator.comparing(Constant::identifier));
    return new Group(kind, constants);
  }
}
