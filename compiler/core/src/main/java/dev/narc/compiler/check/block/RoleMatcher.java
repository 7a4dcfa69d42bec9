package dev.narc.compiler.check.block;

import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Header;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.scenes.PointTable;
import dev.narc.runtime.scenes.PointTable.Role;
import dev.narc.runtime.scenes.PointTable.Slot;
import dev.narc.runtime.scenes.PointTable.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a role of a scene that no occupants of a point could fill, by matching roles to seats. An
 * actor may have any tags besides its slot's, so only a pick-one trait keeps a tag out of a slot.
 *
 * @param written where each role is first named
 */
record RoleMatcher(
    Resolver resolver, Document.Branch branch, List<Role> roles, Map<String, Name> written) {
  /** Reports an error if the scene fits none of its points, and a warning if it fits only some. */
  void check(Map<String, PointTable.Kind> points) {
    long unfit =
        points.values().stream().filter(kind -> firstUnmatched(seats(kind)) != null).count();
    Fault fault = unfit == points.size() ? Fault.UNCASTABLE : Fault.UNCASTABLE_HERE;
    points.forEach(
        (point, kind) -> {
          Role role = unfit == 0 ? null : firstUnmatched(seats(kind));
          if (role != null) {
            Span span = Objects.requireNonNull(written.get(role.name())).span();
            resolver.report(span, fault, advice(role, point, seats(kind)), point, role.name());
          }
        });
  }

  private static List<Slot> seats(PointTable.Kind kind) {
    List<Slot> seats = new ArrayList<>();
    kind.slots().forEach(slot -> seats.addAll(Collections.nCopies(slot.count(), slot)));
    return seats;
  }

  private @Nullable Role firstUnmatched(List<Slot> seats) {
    int[] taker = new int[seats.size()];
    Arrays.fill(taker, -1);
    for (int role = 0; role < roles.size(); role++) {
      if (!seat(role, seats, taker, new boolean[seats.size()])) {
        return roleAt(role, seats);
      }
    }
    return null;
  }

  /** Gives a role a seat, if need be by moving earlier roles to others. */
  private boolean seat(int role, List<Slot> seats, int[] taker, boolean[] tried) {
    for (int seat = 0; seat < seats.size(); seat++) {
      if (!tried[seat] && suits(roleAt(role, seats), seats.get(seat))) {
        tried[seat] = true;
        if (taker[seat] < 0 || seat(taker[seat], seats, taker, tried)) {
          taker[seat] = role;
          return true;
        }
      }
    }
    return false;
  }

  private boolean suits(Role role, Slot slot) {
    List<String> needed = neededTags(role);
    List<String> forbidden = forbiddenTags(role);
    if (isPlayer(role)
        || (role.source() == Source.SLOT && !slot.name().equals(role.name()))
        || needed.stream().anyMatch(forbidden::contains)) {
      return false;
    }
    return slot.tags().stream()
        .anyMatch(
            own ->
                !forbidden.contains(own) && needed.stream().noneMatch(tag -> areRivals(own, tag)));
  }

  /** A bare tag that is ruled out is ruled out for every occupant. */
  private List<String> forbiddenTags(Role role) {
    return tags(Header.Term::forbidden, List.of("", role.name())).toList();
  }

  /** At a point without the slot that it is named for, a role goes by the tag of that name. */
  private Role roleAt(int position, List<Slot> seats) {
    Role role = roles.get(position);
    boolean byTag = lacksSlot(role, seats) && resolver.isSurelyTag(role.name());
    return byTag ? new Role(role.name(), Source.TAG, role.speaks()) : role;
  }

  private List<String> neededTags(Role role) {
    Stream<String> own = role.source() == Source.TAG ? Stream.of(role.name()) : Stream.empty();
    return Stream.concat(own, tags(Header.Term::required, List.of(role.name()))).toList();
  }

  private Stream<String> tags(Function<Header.Term, List<Header.Atom>> part, List<String> holders) {
    return branch.terms().stream()
        .flatMap(term -> part.apply(term).stream())
        .filter(atom -> holders.contains(atom.holderKey()))
        .map(atom -> atom.tag().key());
  }

  private boolean areRivals(String one, String other) {
    String trait = resolver.symbols.traitOf(one);
    return !one.equals(other) && !trait.isEmpty() && trait.equals(resolver.symbols.traitOf(other));
  }

  private static boolean lacksSlot(Role role, List<Slot> seats) {
    return role.source() == Source.SLOT
        && seats.stream().noneMatch(slot -> slot.name().equals(role.name()));
  }

  private static boolean isPlayer(Role role) {
    return role.source() == Source.ACTOR && role.name().equals(Symbols.PLAYER);
  }

  private Hint.Advice advice(Role role, String point, List<Slot> seats) {
    if (isPlayer(role)) {
      return Hint.PLAYER_TAKES_NO_SLOT.with();
    }
    if (lacksSlot(role, seats)) {
      return Hint.NO_SUCH_SLOT.with(point, role.name());
    }
    if (seats.isEmpty() || seats.stream().anyMatch(slot -> suits(role, slot))) {
      return Hint.NO_SEAT_LEFT.with();
    }
    return !forbiddenTags(role).isEmpty()
        ? Hint.RULED_OUT.with(String.join("` and `", forbiddenTags(role)))
        : Hint.RIVAL_SLOTS.with(String.join("` and `", neededTags(role)));
  }
}
