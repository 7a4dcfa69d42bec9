package dev.narc.compiler.check.declare;

import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.OptionSet;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.scenes.PointTable;
import java.util.ArrayList;
import java.util.List;

/** Declares kinds of point. Each is an event too, so its scenes can be counted and cancelled. */
record PointDeclarer(Resolver resolver, Symbols symbols) {

  void declare(Declaration.Point point) {

    Name name = point.name();

    resolver.declares(Symbol.Kind.POINT, "", name);
    long again =
        KnownOptions.OF_POINT.read(resolver.literals, point.options()).get(KnownOptions.AGAIN, -1L);
    List<PointTable.Slot> slots = slots(point);
    if (resolver.isFreeName(name, "a point")
        && resolver.isNew(name, symbols.concepts, symbols.signals)) {
      int event = symbols.concepts.names().size() + symbols.signals.names().size();
      symbols.addEvent(name.key(), name.span());
      symbols.points.put(name, new PointTable.Kind(event, again, slots));
    }
  }

  private List<PointTable.Slot> slots(Declaration.Point point) {
    NameTable<Name> seen = new NameTable<>();
    List<PointTable.Slot> slots = new ArrayList<>();
    int seats = 0;
    for (Declaration.Slot each : point.slots()) {
      Name name = each.name();
      resolver.isTermName(name, "a slot");
      resolver.declares(Symbol.Kind.SLOT, point.name().key(), name);
      resolver.declare(name, name, seen);
      PointTable.Slot slot = slot(each);
      if (seats <= Limits.SLOTS && seats + slot.count() > Limits.SLOTS) {
        resolver.report(
            name.span(), Fault.TOO_LARGE, Hint.FEWER_SLOTS, Limits.SLOTS + " slots for a point");
      }
      seats += slot.count();
      slots.add(slot);
    }
    return slots;
  }

  private PointTable.Slot slot(Declaration.Slot slot) {
    OptionSet.Values options = KnownOptions.OF_SLOT.readMended(resolver.literals, slot.options());
    return new PointTable.Slot(
        slot.name().key(),
        slot.tags().stream().map(resolver::tag).toList(),
        options.get(KnownOptions.COUNT, 1),
        options.get(KnownOptions.PERMANENT, false),
        options.get(KnownOptions.ANIMATION, ""));
  }
}
