package dev.narc.compiler.proof;

import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Expr.Role;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Declarations.Resident;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Encodes tests of tags. A holder has at most one tag of a trait. As for the error N021, a trait is
 * taken to be only ever on actors, or only on the world, unless the project shows otherwise.
 */
final class TagFormulas {
  private final Map<String, String> groups = new HashMap<>();
  private final Map<String, List<String>> members = new HashMap<>();
  private final Map<String, Integer> positions = new HashMap<>();
  private final Map<Expr, List<String>> declared = new HashMap<>();

  /**
   * For each group, which of {@code ME}, {@code HERE} and {@code WORLD} the project gives it to or
   * asks.
   */
  private final Map<String, Set<Role>> levels = new HashMap<>();

  /** The groups that some test asks directly of {@code me}, {@code here} or {@code world}. */
  private final Set<String> asked = new HashSet<>();

  TagFormulas(Declarations names, ProjectContents contents) {
    for (Declarations.Tag tag : names.tags()) {
      // No tag has a space in its name.
      String group = tag.trait().isEmpty() ? tag.name() : "trait " + tag.trait();
      List<String> siblings = members.computeIfAbsent(group, unused -> new ArrayList<>());
      groups.put(tag.name(), group);
      siblings.add(tag.name());
      positions.put(tag.name(), siblings.size());
    }
    names.actors().forEach(actor -> declare(Type.ACTOR, actor, names));
    names.places().forEach(place -> declare(Type.PLACE, place, names));
    for (Effect effect : contents.effects) {
      if (effect instanceof Effect.Tag tag) {
        note(tag.holder(), tag.tag());
      }
    }
    for (Expr expr : contents.expressions) {
      if (expr instanceof Expr.Carries carries) {
        note(carries.holder(), carries.tag());
        if (carries.holder() == levelOf(carries.holder())) {
          asked.add(groupOf(carries.tag()));
        }
      }
    }
  }

  private void declare(Type type, Resident resident, Declarations names) {
    Expr holder = new Expr.Named(type, resident.name());
    List<String> tags = resident.tags().stream().map(tag -> names.tags().get(tag).name()).toList();
    declared.put(holder, tags);
    tags.forEach(tag -> note(holder, tag));
  }

  private void note(Expr holder, String tag) {
    levels.computeIfAbsent(groupOf(tag), unused -> EnumSet.noneOf(Role.class)).add(levelOf(holder));
  }

  private static Role levelOf(Expr holder) {
    return holder.type() == Type.ACTOR ? Role.ME : holder == Role.WORLD ? Role.WORLD : Role.HERE;
  }

  private String groupOf(String tag) {
    return groups.getOrDefault(tag, tag);
  }

  /** Returns the tag that a value of a {@link Unknown.Tagging} stands for, which must not be 0. */
  String tag(String group, double value) {
    return members.getOrDefault(group, List.of(group)).get((int) value - 1);
  }

  Formula around(String tag) {
    String group = groupOf(tag);
    Set<Role> own = levels.getOrDefault(group, Set.of(Role.ME));
    boolean alone = members.getOrDefault(group, List.of()).size() <= 1;
    // Where one holder can stand for all, examples are simpler and no claim is affected.
    if (alone ? !asked.contains(group) : own.size() == 1 && !own.contains(Role.HERE)) {
      return carries(own.iterator().next(), tag);
    }
    Formula furtherOut = Formula.is(Unknown.flag(new Unknown.Tagging(Role.NOBODY, tag), false), 1);
    return Formula.any(own.stream().map(level -> carries(level, tag)).toList()).or(furtherOut);
  }

  /** Returns the formula that a holder, which is a role or a name, carries a tag. */
  Formula carries(Expr holder, String tag) {
    String group = groupOf(tag);
    int initial =
        declared.getOrDefault(holder, List.of()).stream()
            .filter(each -> groupOf(each).equals(group))
            .mapToInt(this::position)
            .findFirst()
            .orElse(0);
    int size = members.getOrDefault(group, List.of(tag)).size();
    return Formula.is(
        new Unknown(new Unknown.Tagging(holder, group), 0, size, initial, true), position(tag));
  }

  private int position(String tag) {
    return positions.getOrDefault(tag, 1);
  }
}
