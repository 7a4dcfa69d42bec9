package dev.narc.compiler.check.declare;

import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.OptionSpec;
import dev.narc.compiler.check.option.OptionValues;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.scenes.PointTable;
import java.util.ArrayList;
import java.util.List;

/** Declares kinds of point. Each is an event too, so its scenes can be counted and cancelled. */
record PointDeclarer(Resolver resolver, Symbols symbols) {

  void declare(Declaration.Point point) {

    Name name = point.name();

    long again =
        OptionValues.of(
                resolver.literals, point.options(), KnownOptions.OF_POINT, "option of a point")
            .get(KnownOptions.AGAIN, -1L);
    List<PointTable.Slot> slots = slots(point.slots());
    if (resolver.isFreeName(name, "a point")
        && resolver.isNew(name, symbols.concepts, symbols.signals)) {
      int event = symbols.concepts.names().size() + symbols.signals.names().size();
      symbols.addEvent(name.key(), name.span());
      symbols.points.put(name, new PointTable.Kind(event, again, slots));
    }
  }

  private List<PointTable.Slot> slots(List<Declaration.Slot> written) {
    NameTable<Name> seen = new NameTable<>();
    List<PointTable.Slot> slots = new ArrayList<>();
    int seats = 0;
    for (Declaration.Slot each : written) {
      Name name = each.name();
      resolver.isTermName(name, "a slot");
      resolver.isNew(name, seen);
      seen.put(name, name);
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
    List<OptionSpec<?>> specs = KnownOptions.OF_SLOT;
    List<Option> written =
        OptionValues.mendCommas(resolver.literals, slot.options(), specs, OptionSpec.names(specs));
    OptionValues options = OptionValues.of(resolver.literals, written, specs, "option of a slot");
    return new PointTable.Slot(
        slot.name().key(),
        slot.tags().stream().map(resolver::tag).toList(),
        options.get(KnownOptions.COUNT, 1),
        options.get(KnownOptions.PERMANENT, false),
        options.get(KnownOptions.ANIMATION, ""));
  }
}
