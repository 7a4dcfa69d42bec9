package dev.narc.cli.simulate;

import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.scenes.PointTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Chooses who is in an assumed scenario, besides the player. */
final class AssumedCast {
  static final int MOST_EXTRAS = 100;

  /** The tags of each member, by name. */
  final Map<String, List<String>> members = new LinkedHashMap<>();

  /** The names of the members who are made up, and not declared in the project. */
  final List<String> extras = new ArrayList<>();

  private final Declarations names;
  private final ExpectedInputs inputs;
  private final Map<String, List<String>> declared = new LinkedHashMap<>();
  private final Map<String, String> traits = new HashMap<>();

  /** The tags that are known to be a person's: an actor has them, or a slot asks for them. */
  private final Set<String> personal = new HashSet<>();

  private final Set<String> taken = new HashSet<>();

  AssumedCast(Project project, ExpectedInputs inputs) {
    this.names = project.names();
    this.inputs = inputs;
    names.tags().forEach(tag -> traits.put(tag.name(), tag.trait()));
    names.actors().forEach(actor -> declared.put(actor.name(), tagsOf(actor)));
    declared.remove("player");
    declared.values().forEach(personal::addAll);
    project.points().forEach(kind -> kind.slots().forEach(slot -> personal.addAll(slot.tags())));
    Stream.concat(names.actors().stream(), names.places().stream())
        .forEach(resident -> taken.add(resident.name()));
    taken.add("player");
  }

  /**
   * Adds the declared actors, and then extras: one for each set of tags that a concept's header
   * asks for, and whoever else a header or a slot would lack.
   */
  void addDefaults(List<PointTable.Kind> points) {
    members.putAll(declared);
    Set<List<String>> crowd =
        new LinkedHashSet<>(declared.isEmpty() ? Set.of(List.of()) : Set.of());
    for (List<String> header : inputs.speakers) {
      List<String> tags = header.stream().filter(this::isPersonal).toList();
      if (header.stream().noneMatch(declared::containsKey) && isPossible(tags)) {
        crowd.add(tags);
      }
    }
    crowd.forEach(this::addExtra);
    for (String tag : inputs.tags.keySet()) {
      if (isPersonal(tag) && isMissing(tag) && carriers(List.of(tag)).isEmpty()) {
        addExtra(List.of(tag));
      }
    }
    for (PointTable.Kind kind : points) {
      for (PointTable.Slot slot : kind.slots()) {
        for (int have = carriers(slot.tags()).size(); have < slot.count(); have++) {
          addExtra(List.of(slot.tags().get(0)));
        }
      }
    }
  }

  /**
   * Adds the member that {@code --as} describes: by the name of a declared actor, or else by tags.
   */
  void add(String description) {
    List<String> words =
        Stream.of(Name.keyOf(description).split("[,_\\s]+")).filter(w -> !w.isEmpty()).toList();
    for (String word : words) {
      if (!declared.containsKey(word) && (!traits.containsKey(word) || taken.contains(word))) {
        List<String> known = new ArrayList<>(declared.keySet());
        names.tags().forEach(tag -> known.add(tag.name()));
        throw new ScenarioException(
            ("--as: the project has no tag or character called `" + word + "`")
                + (known.contains(word) ? "" : Spelling.suggestion(word, known)));
      }
    }
    if (words.size() == 1 && declared.containsKey(words.get(0))) {
      members.put(words.get(0), declared.get(words.get(0)));
    } else if (words.stream().anyMatch(declared::containsKey)) {
      throw new ScenarioException(
          "--as " + description + ": give each actor an --as of its own, and no tags");
    } else if (!isPossible(words)) {
      throw new ScenarioException(
          "--as " + description + ": nobody can have two tags of one trait");
    } else {
      addExtra(words);
    }
  }

  /** Returns the members who have any of the tags. A member's name counts as one of its tags. */
  List<String> carriers(List<String> tags) {
    return members.entrySet().stream()
        .filter(
            each -> tags.contains(each.getKey()) || !Collections.disjoint(each.getValue(), tags))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Whether a tag describes a speaker, and not the weather or the story. */
  boolean isPersonal(String tag) {
    String trait = traits.getOrDefault(tag, "");
    return !isOfPlaceOrName(tag)
        && (declared.isEmpty()
            || personal.contains(tag)
            || inputs.tags.getOrDefault(tag, Set.of()).contains(Expr.Role.ME)
            || (!trait.isEmpty() && personal.stream().anyMatch(t -> trait.equals(traits.get(t)))));
  }

  boolean isOfPlaceOrName(String tag) {
    return taken.contains(tag) || names.places().stream().anyMatch(p -> tagsOf(p).contains(tag));
  }

  private boolean isMissing(String tag) {
    Set<Expr> holders = inputs.tags.getOrDefault(tag, Set.of());
    return (holders.contains(ExpectedInputs.AROUND) || holders.contains(Expr.Role.ME))
        && declared.values().stream().noneMatch(tags -> tags.contains(tag));
  }

  private boolean isPossible(List<String> tags) {
    List<String> picked =
        tags.stream().distinct().map(traits::get).filter(t -> t != null && !t.isEmpty()).toList();
    return Set.copyOf(picked).size() == picked.size();
  }

  private void addExtra(List<String> tags) {
    if (extras.size() < MOST_EXTRAS) {
      String stem = tags.isEmpty() ? "someone" : "some-" + String.join("-", tags);
      String name = stem;
      for (int n = 2; traits.containsKey(name) || !taken.add(name); n++) {
        name = stem + "-" + n;
      }
      extras.add(name);
      members.put(name, tags);
    }
  }

  private List<String> tagsOf(Declarations.Resident resident) {
    return resident.tags().stream().map(tag -> names.tags().get(tag).name()).toList();
  }
}
