package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.table.Limits;
import dev.narc.runtime.table.Points;
import java.util.ArrayList;
import java.util.List;

/** Declares kinds of point. Each is an event too, so its scenes can be counted and cancelled. */
record PointKinds(Resolver resolver) {
  private static final List<String> OF_SLOT = List.of("count", "permanent", "animation");

  void declare(Declaration.Point point) {
    Symbols symbols = resolver.symbols;
    Literals literals = new Literals(resolver.diagnostics);
    Name name = point.name();
    long again = -1;
    for (Option option : literals.distinct(point.options(), "")) {
      if (option.name().key().equals("again")) {
        again = literals.duration(option, "[again 45s]");
      } else {
        resolver.unknownWord(option.name(), "option of a point", List.of("again"));
      }
    }
    List<Points.Slot> slots = slots(point.slots(), literals);
    if (resolver.isFreeName(name, "a point")
        && resolver.isNew(name.key(), name.span(), symbols.concepts, symbols.signals)) {
      int event = symbols.concepts.names().size() + symbols.signals.names().size();
      symbols.addEvent(name.key(), name.span());
      symbols.points.put(name.key(), new Points.Kind(event, again, slots), name.span());
    }
  }

  private List<Points.Slot> slots(List<Declaration.Slot> written, Literals literals) {
    Table<Name> seen = new Table<>();
    List<Points.Slot> slots = new ArrayList<>();
    int seats = 0;
    for (Declaration.Slot each : written) {
      Name name = each.name();
      resolver.isTermName(name, "a slot");
      resolver.isNew(name.key(), name.span(), seen);
      seen.put(name.key(), name, name.span());
      Points.Slot slot = slot(each, literals);
      if (seats <= Limits.SLOTS && seats + slot.count() > Limits.SLOTS) {
        resolver.diagnostics.report(
            name.span(),
            Fault.TOO_LARGE,
            Hint.FEWER_SLOTS.with(),
            Limits.SLOTS + " slots for a point");
      }
      seats += slot.count();
      slots.add(slot);
    }
    return slots;
  }

  private Points.Slot slot(Declaration.Slot slot, Literals literals) {
    int count = 1;
    boolean permanent = false;
    String animation = "";
    for (Option option :
        literals.distinct(literals.separate(slot.options(), OF_SLOT, List.of("animation")), "")) {
      switch (option.name().key()) {
        case "count" ->
            count = literals.whole(option, 1, Limits.SLOTS, "[count 2, animation browse]");
        case "permanent" -> permanent = literals.flag(option, "[permanent, animation gut_fish]");
        case "animation" -> animation = literals.name(option, "[animation gut_fish]");
        default -> resolver.unknownWord(option.name(), "option of a slot", OF_SLOT);
      }
    }
    return new Points.Slot(
        slot.name().key(),
        slot.tags().stream().map(resolver::tag).toList(),
        count,
        permanent,
        animation);
  }
}
