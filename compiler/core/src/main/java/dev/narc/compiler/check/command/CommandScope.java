package dev.narc.compiler.check.command;

import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.syntax.Name;
import dev.narc.driver.KnownNames;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.scenes.PointTable;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.talks.TalkTable;
import java.util.List;
import java.util.function.IntFunction;

/** The names that REPL commands may use: those in the tables, and the cast made since. */
public final class CommandScope {
  public final Symbols symbols;

  /** The kind of each point that has been placed, and nothing for each route. */
  public final NameTable<String> placed = new NameTable<>();

  public CommandScope(Layout layout, KnownNames knownNames) {
    Declarations names = layout.names();
    this.symbols = new Symbols(names.closed());
    knownNames.actors().forEach(actor -> add(symbols.actors, actor));
    knownNames.places().forEach(place -> add(symbols.places, place));
    addDeclared(names);
    IntFunction<String> event = number -> names.events().get(number).name();
    PointTable.in(layout)
        .kinds()
        .forEach(kind -> symbols.points.put(event.apply(kind.event()), kind));
    for (SocialTable.Exchange exchange : SocialTable.in(layout).exchanges()) {
      symbols.exchanges.put(event.apply(exchange.event()), exchange.about());
    }
    TalkTable.in(layout)
        .talks()
        .forEach(talk -> symbols.talks.put(event.apply(talk.event()), true));
    for (Code.Definition definition : layout.code().definitions()) {
      symbols.definitions.put(definition.name(), new Symbols.Definition(null, 0, 0, null));
    }
    knownNames.points().forEach(this::addPoint);
    knownNames.routes().forEach(this::addRoute);
  }

  public void addPoint(String name, String kind) {
    placed.put(name, kind);
  }

  public void addRoute(String name) {
    placed.put(name, "");
  }

  public void addActor(Name name) {
    add(symbols.actors, name.key());
  }

  public void addPlace(Name name) {
    add(symbols.places, name.key());
  }

  private void addDeclared(Declarations names) {
    names.actors().forEach(actor -> symbols.declaredActors.put(actor.name(), true));
    symbols.addStory(names.story());
    names.tags().forEach(tag -> symbols.tags.put(tag.name(), tag));
    names.actions().forEach(action -> symbols.actions.put(action.name(), action));
    names.queries().forEach(query -> symbols.queries.put(query.name(), query));
    names.variables().forEach(variable -> symbols.add(variable, null));
    names.ties().networks().forEach(network -> symbols.networks.put(network.name(), network));
    names.ties().relations().forEach(relation -> symbols.relations.put(relation.name(), relation));
    for (int i = 0; i < names.events().size(); i++) {
      Declarations.Event event = names.events().get(i);
      (i < names.concepts() ? symbols.concepts : symbols.signals).put(event.name(), event);
    }
  }

  private static void add(NameTable<Symbols.Holder> holders, String name) {
    holders.put(name, new Symbols.Holder(name, name, null, List.of()));
  }
}
