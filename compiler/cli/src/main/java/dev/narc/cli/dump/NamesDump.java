package dev.narc.cli.dump;

import dev.narc.cli.console.Console;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.core.text.Numbers;
import dev.narc.runtime.explain.CodePrinter;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Prints what some tables declare. */
final class NamesDump {
  private final Layout layout;
  private final Declarations names;
  private final CodePrinter listing;
  private final Console console;

  NamesDump(Layout layout, CodePrinter listing, Console console) {
    this.layout = layout;
    this.names = layout.names();
    this.listing = listing;
    this.console = console;
  }

  void print() {
    for (StoryNames.Clock clock : names.story().clocks()) {
      console.println("clock " + clock.name() + ": " + clock.signal());
    }
    names.story().kinds().forEach(kind -> console.println("kind " + kind(kind)));
    for (Declarations.Tag tag : names.tags()) {
      console.println(
          ("tag " + tag.name())
              + (tag.trait().isEmpty() ? "" : ", of the trait " + tag.trait())
              + (tag.lasts() == -1 ? "" : ", lasts " + listing.lasting(tag.lasts())));
    }
    names.places().forEach(place -> console.println("place " + resident(place)));
    names.actors().forEach(actor -> console.println("actor " + resident(actor)));
    names.variables().forEach(variable -> console.println("var " + variable(variable)));
    new SocialDump(layout, listing, console).printNames();
    for (Declarations.Query query : names.queries()) {
      console.println(
          "query "
              + query.name()
              + parameters(
                  query.parameters(), name -> StoryNames.queryParameter(query.name(), name))
              + ": "
              + typeOf(StoryNames.answer(query.name()), query.result()));
    }
    for (Declarations.Action action : names.actions()) {
      console.println(
          "action "
              + action.name()
              + parameters(
                  action.parameters(), name -> StoryNames.actionParameter(action.name(), name))
              + (action.waits() ? " [waits]" : ""));
    }
    for (Code.Definition definition : layout.code().definitions()) {
      console.println("define " + definition.name() + " = " + listing.node(definition.node()));
    }
  }

  private static String kind(TextKind kind) {
    return kind.values().stream()
        .map(value -> value.name() + " " + CodePrinter.quote(value.displayName()))
        .collect(Collectors.joining(", ", kind.name() + ": ", ""));
  }

  private String typeOf(String key, Type type) {
    TextKind kind = names.story().kindOf(key);
    return kind == null ? type.keyword() : kind.name();
  }

  private String parameters(List<Declarations.Parameter> parameters, UnaryOperator<String> keyOf) {
    return parameters.stream()
        .map(each -> each.name() + ": " + typeOf(keyOf.apply(each.name()), each.type()))
        .collect(Collectors.joining(", ", "(", ")"));
  }

  String event(Declarations.Event event) {
    return event.name()
        + (event.parameters().isEmpty()
            ? ""
            : parameters(
                event.parameters(), name -> StoryNames.signalParameter(event.name(), name)))
        + (event.pairs() ? ", counted for pairs" : "");
  }

  private String resident(Declarations.Resident resident) {
    List<String> tags = resident.tags().stream().map(tag -> names.tags().get(tag).name()).toList();
    return (resident.name() + " " + CodePrinter.quote(resident.displayName()))
        + (resident.place() < 0 ? "" : " in " + names.places().get(resident.place()).name())
        + (tags.isEmpty() ? "" : ": " + String.join(", ", tags));
  }

  private String variable(Declarations.Variable variable) {
    String range =
        " [" + Numbers.print(variable.min()) + ".." + Numbers.print(variable.max()) + "]";
    String value =
        switch (variable.type()) {
          case NUMBER ->
              Numbers.print(variable.number()) + (Double.isInfinite(variable.max()) ? "" : range);
          case BOOL -> String.valueOf(variable.number() != 0);
          case TEXT -> CodePrinter.quote(variable.text());
          default -> variable.text();
        };
    TextKind kind = names.story().kindOf(variable.name());
    return variable.name() + " = " + value + (kind == null ? "" : " [" + kind.name() + "]");
  }
}
