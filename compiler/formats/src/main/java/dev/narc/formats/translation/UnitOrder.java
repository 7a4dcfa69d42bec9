package dev.narc.formats.translation;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Puts a file's rows or elements in their new order: translation units, and the items that people
 * added among them. An added item stays above the unit that it stood above, as a heading should, or
 * else at the top or the bottom.
 */
final class UnitOrder<T> {
  private record Placed<T>(@Nullable T old, T fresh) {}

  private final List<Placed<T>> units = new ArrayList<>();

  /**
   * Adds the next unit.
   *
   * @param old the item that the unit replaces, or null if no added items are to move with it
   */
  void add(@Nullable T old, T fresh) {
    units.add(new Placed<>(old, fresh));
  }

  /**
   * Returns the units given to {@link #add}, with every item of {@code old} that is not a unit in
   * its place among them.
   */
  List<T> among(List<T> old, Predicate<T> isUnit) {
    IdentityHashMap<T, List<T>> above = new IdentityHashMap<>();
    units.forEach(unit -> above.put(unit.old, new ArrayList<>()));
    List<T> all = new ArrayList<>(old.stream().takeWhile(isUnit.negate()).toList());
    List<T> waiting = new ArrayList<>();
    for (T item : old.subList(all.size(), old.size())) {
      if (!isUnit.test(item)) {
        waiting.add(item);
      } else if (above.containsKey(item)) {
        above.put(item, waiting);
        waiting = new ArrayList<>();
      }
    }
    for (Placed<T> unit : units) {
      all.addAll(above.getOrDefault(unit.old, List.of()));
      all.add(unit.fresh);
    }
    all.addAll(waiting);
    return all;
  }
}
