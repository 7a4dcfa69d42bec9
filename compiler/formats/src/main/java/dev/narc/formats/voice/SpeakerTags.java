package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Project;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.scenes.PointTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the tags that the source requires of whoever speaks a line. */
final class SpeakerTags {
  private final Declarations names;

  /** The tags of each slot, by its point's name and its own. */
  private final Map<List<String>, List<String>> slots = new HashMap<>();

  SpeakerTags(Project project) {
    names = project.names();
    for (PointTable.Kind point : project.points()) {
      String name = names.events().get(point.event()).name();
      point.slots().forEach(slot -> slots.put(List.of(name, slot.name()), slot.tags()));
    }
  }

  /** Returns the tags that a line's role and headers require of its speaker, outermost first. */
  List<String> of(SituatedLine entry) {
    String role = entry.speaker().role();
    List<String> tags = new ArrayList<>();
    for (FlatBranch each = entry.flatBranch(); each != null; each = each.parent()) {
      tags.addAll(0, askedOf(role, each));
    }
    if (entry.flatBranch().roles().stream()
        .anyMatch(each -> each.name().equals(role) && each.source() == PointTable.Source.TAG)) {
      tags.add(role);
    }
    List<List<String>> admitted =
        entry.flatBranch().events().stream()
            .map(point -> slots.getOrDefault(List.of(point, role), List.of()))
            .distinct()
            .toList();
    // A slot with several tags admits whoever has any one of them.
    if (admitted.size() == 1 && admitted.get(0).size() == 1) {
      tags.addAll(admitted.get(0));
    }
    return tags;
  }

  /**
   * Returns the tags that describe a person. A header does not tell {@code #sailor} from {@code
   * #rain}, so these are the tags that actors are declared with or slots ask for, and the other
   * tags of their traits. If a project has none of those, every tag counts except those of places.
   */
  Set<String> personal() {
    Set<String> known = startingTags(names.actors());
    slots.values().forEach(known::addAll);
    Set<String> traits = new HashSet<>();
    names.tags().stream()
        .filter(tag -> known.contains(tag.name()) && !tag.trait().isEmpty())
        .forEach(tag -> traits.add(tag.trait()));
    Set<String> personal = new HashSet<>();
    names.tags().stream()
        .filter(
            tag -> known.isEmpty() || known.contains(tag.name()) || traits.contains(tag.trait()))
        .forEach(tag -> personal.add(tag.name()));
    personal.removeAll(startingTags(names.places()));
    names.places().forEach(place -> personal.remove(place.name()));
    return personal;
  }

  private List<String> startingTags(Declarations.Resident resident) {
    return resident.tags().stream()
        .map(tag -> names.tags().get(tag).name())
        .filter(tag -> !tag.equals(resident.name()))
        .toList();
  }

  private Set<String> startingTags(List<Declarations.Resident> residents) {
    Set<String> tags = new HashSet<>();
    residents.forEach(resident -> tags.addAll(startingTags(resident)));
    return tags;
  }

  private static List<String> askedOf(String role, FlatBranch flatBranch) {
    List<String> tags = new ArrayList<>();
    for (Branch.Term term : flatBranch.head().terms()) {
      if (term.optional()) {
        continue;
      }
      if (term.test() instanceof Expr.Carries carries
          && plays(carries.holder(), role, flatBranch)) {
        tags.add(carries.tag());
      } else if (term.test() instanceof Expr.Around around && role.equals("me")) {
        tags.add(around.tag());
      }
    }
    return tags;
  }

  /**
   * Whether an expression refers to a role. In a scene, {@code me} and {@code you} are the first
   * two roles.
   */
  private static boolean plays(Expr holder, String role, FlatBranch flatBranch) {
    if (holder instanceof Expr.Parameter parameter) {
      return parameter.name().equals(role);
    }
    int position = List.<Expr>of(Expr.Role.ME, Expr.Role.YOU).indexOf(holder);
    if (position >= 0 && position < flatBranch.roles().size()) {
      return flatBranch.roles().get(position).name().equals(role);
    }
    return holder instanceof Expr.Role word && word.name().equalsIgnoreCase(role);
  }
}
