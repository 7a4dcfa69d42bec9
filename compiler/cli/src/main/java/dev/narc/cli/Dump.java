package dev.narc.cli;

import dev.narc.cli.console.Console;
import dev.narc.driver.Listing;
import dev.narc.runtime.table.Branches;
import dev.narc.runtime.table.Code;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Index;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Marks;
import dev.narc.runtime.table.Options;
import dev.narc.runtime.table.Options.Scope;
import dev.narc.runtime.table.Sources;
import dev.narc.runtime.table.Type;
import dev.narc.runtime.text.Caseless;
import dev.narc.runtime.text.Numbers;
import java.util.ArrayList;
import java.util.List;

/** Prints tables for people. The form is not stable. */
final class Dump {
  private final Layout layout;
  private final Declarations names;
  private final Listing listing;
  private final Console console;

  Dump(Layout layout, Console console) {
    this.layout = layout;
    this.names = layout.names();
    this.listing = new Listing(layout);
    this.console = console;
  }

  void print(boolean withIndex) {
    console.println("narc tables, format " + Layout.VERSION + ": " + Words.size(layout));
    console.println(names.closed() ? "tags are declared" : "any word is a tag");
    printNames();
    for (int concept = 0; concept < names.concepts(); concept++) {
      console.println("\nconcept " + event(names.events().get(concept)));
      layout.branchesOf(concept).forEach(this::printBranch);
      if (withIndex) {
        printNode("index", layout.index().root(concept), "  ");
      }
    }
  }

  private void printNames() {
    for (Declarations.Tag tag : names.tags()) {
      console.println(
          ("tag " + tag.name())
              + (tag.trait().isEmpty() ? "" : ", of the trait " + tag.trait())
              + (tag.lasts() < 0 ? "" : ", lasts " + Listing.duration(tag.lasts())));
    }
    names.places().forEach(place -> console.println("place " + resident(place)));
    names.actors().forEach(actor -> console.println("actor " + resident(actor)));
    names.variables().forEach(variable -> console.println("var " + variable(variable)));
    for (Declarations.Query query : names.queries()) {
      String parameters =
          String.join(", ", query.parameters().stream().map(Type::keyword).toList());
      console.println(
          "query " + query.name() + "(" + parameters + "): " + query.result().keyword());
    }
    for (Code.Definition definition : layout.code().definitions()) {
      console.println("define " + definition.name() + " = " + listing.node(definition.node()));
    }
    names.events().stream()
        .skip(names.concepts())
        .forEach(signal -> console.println("signal " + event(signal)));
  }

  private static String event(Declarations.Event event) {
    return event.name() + (event.pairs() ? ", counted for pairs" : "");
  }

  private String resident(Declarations.Resident resident) {
    List<String> tags = resident.tags().stream().map(tag -> names.tags().get(tag).name()).toList();
    return (resident.name() + " " + Listing.quote(resident.displayName()))
        + (resident.place() < 0 ? "" : " in " + names.places().get(resident.place()).name())
        + (tags.isEmpty() ? "" : ": " + String.join(", ", tags));
  }

  private static String variable(Declarations.Variable variable) {
    String range =
        " [" + Numbers.print(variable.min()) + ".." + Numbers.print(variable.max()) + "]";
    String value =
        switch (variable.type()) {
          case NUMBER ->
              Numbers.print(variable.number()) + (Double.isInfinite(variable.max()) ? "" : range);
          case BOOL -> String.valueOf(variable.number() != 0);
          case TEXT -> Listing.quote(variable.text());
          default -> variable.text();
        };
    return variable.name() + " = " + value;
  }

  private void printBranch(int branch) {
    Branches branches = layout.branches();
    Sources sources = layout.sources();
    console.println(
        ("  branch " + branch + " ")
            + (sources == null ? listing.header(branch) : sources.header(branch))
            + (" [" + options(branches.options(branch)) + "]")
            + (sources == null ? "" : " at " + sources.position(branch)));
    if (branches.actions(branch) >= 0) {
      console.println("    ~ " + listing.node(branches.actions(branch)));
    }
    for (int line = branches.firstLine(branch); line < branches.firstLine(branch + 1); line++) {
      int template = layout.lines().template(line);
      String text =
          template < 0 ? Listing.escape(layout.lines().text(line)) : listing.node(template);
      console.println(
          "    " + layout.lineId(branch, line) + "  " + text + marks(layout.lines().marks(line)));
    }
  }

  private static String options(Options options) {
    List<String> shown = new ArrayList<>();
    shown.add("priority " + options.priority());
    shown.add("recency " + Listing.duration(options.recency()));
    if (options.once() != Scope.NOBODY) {
      shown.add("once" + each(options.once()));
    }
    if (options.cooldownScope() != Scope.NOBODY) {
      shown.add("cooldown " + Listing.duration(options.cooldown()) + each(options.cooldownScope()));
    }
    if (options.deal() != Options.Deal.SHUFFLE) {
      shown.add("deal " + Caseless.fold(options.deal().name()));
    }
    if (options.chance() < 1) {
      shown.add("chance " + Listing.percent(options.chance()));
    }
    if (options.boost() != 0) {
      shown.add("boost " + options.boost());
    }
    return String.join(", ", shown);
  }

  private static String each(Scope scope) {
    return scope == Scope.SPEAKER ? " each" : "";
  }

  private static String marks(Marks marks) {
    StringBuilder text = new StringBuilder(marks.once() ? " {@once}" : "");
    text.append(marks.weight() == 1 ? "" : " {@weight " + marks.weight() + "}");
    Listing.forEngine(marks).forEach(mark -> text.append(" {").append(mark).append('}'));
    return text.toString();
  }

  private void printNode(String label, int node, String indent) {
    Index index = layout.index();
    StringBuilder line = new StringBuilder(indent + label + ":");
    for (int i = 0; i < index.branchCount(node); i++) {
      line.append(' ').append(index.branch(node, i));
    }
    console.println(line.toString());
    index.forEachChild(
        node, (tag, child) -> printNode(names.tags().get(tag).name(), child, indent + "  "));
  }
}
