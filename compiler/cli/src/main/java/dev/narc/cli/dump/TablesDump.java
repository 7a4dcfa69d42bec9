package dev.narc.cli.dump;

import dev.narc.cli.console.Console;
import dev.narc.cli.console.CountFormat;
import dev.narc.driver.CodePrinter;
import dev.narc.runtime.core.table.BranchIndex;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Marks;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.Options.Scope;
import dev.narc.runtime.core.table.RangeFork;
import dev.narc.runtime.core.table.Script;
import dev.narc.runtime.core.table.SourceLocations;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.core.text.Numbers;
import dev.narc.runtime.scenes.PointTable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Prints tables for people. The form is not stable. */
public final class TablesDump {
  private final Layout layout;
  private final Declarations names;
  private final CodePrinter listing;
  private final Console console;

  public TablesDump(Layout layout, Console console) {
    this.layout = layout;
    this.names = layout.names();
    this.listing = new CodePrinter(layout);
    this.console = console;
  }

  public void print(boolean withIndex) {
    console.println("narc tables, format " + Layout.VERSION + ": " + CountFormat.size(layout));
    console.println(names.closed() ? "tags are declared" : "any word is a tag");
    printNames();
    for (int event = 0; event < names.events().size(); event++) {
      printEvent(event, withIndex);
    }
  }

  private void printEvent(int event, boolean withIndex) {
    SocialDump social = new SocialDump(layout, listing, console);
    PointTable.Kind point = PointTable.in(layout).kindOf(event);
    String kind =
        event < names.concepts() ? "concept" : point != null ? "point" : social.kindOf(event);
    console.println("\n" + kind + " " + event(names.events().get(event)));
    if (point != null) {
      printPoint(point);
    }
    social.print(event);
    printContest(event, "  ", withIndex);
    social.printPicks(event, branch -> printBranch(branch, "    ", false, withIndex));
  }

  private void printNames() {
    for (Declarations.Tag tag : names.tags()) {
      console.println(
          ("tag " + tag.name())
              + (tag.trait().isEmpty() ? "" : ", of the trait " + tag.trait())
              + (tag.lasts() < 0 ? "" : ", lasts " + CodePrinter.duration(tag.lasts())));
    }
    names.places().forEach(place -> console.println("place " + resident(place)));
    names.actors().forEach(actor -> console.println("actor " + resident(actor)));
    names.variables().forEach(variable -> console.println("var " + variable(variable)));
    new SocialDump(layout, listing, console).printNames();
    for (Declarations.Query query : names.queries()) {
      console.println(
          "query "
              + query.name()
              + parameters(query.parameters())
              + ": "
              + query.result().keyword());
    }
    for (Declarations.Action action : names.actions()) {
      console.println(
          "action "
              + action.name()
              + parameters(action.parameters())
              + (action.waits() ? " [waits]" : ""));
    }
    for (Code.Definition definition : layout.code().definitions()) {
      console.println("define " + definition.name() + " = " + listing.node(definition.node()));
    }
  }

  private static String parameters(List<Declarations.Parameter> parameters) {
    return parameters.stream()
        .map(each -> each.name() + ": " + each.type().keyword())
        .collect(Collectors.joining(", ", "(", ")"));
  }

  private static String event(Declarations.Event event) {
    return event.name()
        + (event.parameters().isEmpty() ? "" : parameters(event.parameters()))
        + (event.pairs() ? ", counted for pairs" : "");
  }

  private String resident(Declarations.Resident resident) {
    List<String> tags = resident.tags().stream().map(tag -> names.tags().get(tag).name()).toList();
    return (resident.name() + " " + CodePrinter.quote(resident.displayName()))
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
          case TEXT -> CodePrinter.quote(variable.text());
          default -> variable.text();
        };
    return variable.name() + " = " + value;
  }

  private void printPoint(PointTable.Kind point) {
    if (point.again() >= 0) {
      console.println("  again " + CodePrinter.duration(point.again()));
    }
    for (PointTable.Slot slot : point.slots()) {
      console.println(
          ("  slot " + slot.name() + ": " + String.join(", ", slot.tags()))
              + (" [count " + slot.count() + (slot.permanent() ? ", permanent" : ""))
              + (slot.animation().isEmpty() ? "]" : ", animation " + slot.animation() + "]"));
    }
  }

  private void printContest(int contest, String indent, boolean withIndex) {
    for (int branch : layout.branchesOf(contest)) {
      printBranch(branch, indent, layout.scripts().also(contest).contains(branch), withIndex);
    }
    if (withIndex && !layout.index().isEmpty(contest)) {
      printNode("index", layout.index().root(contest), indent);
    }
  }

  private void printBranch(int branch, String indent, boolean also, boolean withIndex) {
    printHeader(branch, indent, also);
    if (layout.scripts().isScript(branch)) {
      printScript(layout.scripts().of(branch), indent + "  ", withIndex);
    } else {
      printPool(branch, indent + "  ", "", "");
    }
  }

  private void printScript(Script script, String indent, boolean withIndex) {
    for (Script.Step step : script.steps()) {
      String time = CodePrinter.duration(step.millis());
      switch (step.kind()) {
        case SPEAK -> printPool(step.pool(), indent, listing.node(step.node()) + ": ", "| ");
        case ACT ->
            console.println(
                indent
                    + "~ "
                    + listing.node(step.node())
                    + (step.millis() == 0 ? "" : " [after " + time + "]"));
        case WAIT -> console.println(indent + "~ wait " + time);
        case GO -> console.println(indent + "~ " + listing.go(step.node()));
        case AS -> console.println(indent + "~ as " + listing.node(step.node()));
      }
    }
    if (script.followUps() >= 0) {
      printContest(script.followUps(), indent, withIndex);
    }
  }

  private void printHeader(int branch, String indent, boolean also) {
    SourceLocations sources = layout.sources();
    String manner =
        layout.scripts().isScript(branch) ? manner(layout.scripts().of(branch).manner()) : "";
    console.println(
        (indent + "branch " + branch + " ")
            + (sources == null ? listing.header(branch) : sources.header(branch))
            + (" ["
                + options(layout.branches().options(branch))
                + manner
                + (also ? ", also]" : "]"))
            + (sources == null ? "" : " at " + sources.position(branch)));
  }

  private void printPool(int branch, String indent, String firstCue, String laterCue) {
    Branches branches = layout.branches();
    if (branches.actions(branch) >= 0) {
      console.println(indent + "~ " + listing.node(branches.actions(branch)));
    }
    for (int line = branches.firstLine(branch); line < branches.firstLine(branch + 1); line++) {
      int template = layout.lines().template(line);
      String text =
          template < 0 ? CodePrinter.escape(layout.lines().text(line)) : listing.node(template);
      String cue = line == branches.firstLine(branch) ? firstCue : laterCue;
      console.println(
          indent
              + layout.lineId(branch, line)
              + "  "
              + cue
              + text
              + marks(layout.lines().marks(line)));
    }
  }

  private static String manner(Script.Manner manner) {
    return (", patience " + CodePrinter.duration(manner.patience()))
        + (manner.channel().isEmpty() ? "" : ", channel " + manner.channel())
        + (manner.resume() == 0 ? "" : ", resume " + CodePrinter.duration(manner.resume()))
        + (manner.rechecks() ? ", while" : "")
        + (manner.silent() ? ", silent" : "")
        + (manner.fleeting() ? ", fleeting" : "");
  }

  private static String options(Options options) {
    List<String> shown = new ArrayList<>();
    shown.add("priority " + options.priority());
    shown.add("recency " + CodePrinter.duration(options.recency()));
    if (options.once() != Scope.NOBODY) {
      shown.add("once" + each(options.once()));
    }
    if (options.cooldownScope() != Scope.NOBODY) {
      shown.add(
          "cooldown " + CodePrinter.duration(options.cooldown()) + each(options.cooldownScope()));
    }
    if (options.deal() != Options.Deal.SHUFFLE) {
      shown.add("deal " + Caseless.fold(options.deal().name()));
    }
    if (options.chance() < 1) {
      shown.add("chance " + CodePrinter.percent(options.chance()));
    }
    if (options.isFinal()) {
      shown.add("final");
    }
    if (options.boost() != 0) {
      shown.add("boost " + options.boost());
    }
    return String.join(", ", shown);
  }

  private static String each(Scope scope) {
    return scope == Scope.SPEAKER ? " each" : "";
  }

  private String marks(Marks marks) {
    StringBuilder text = new StringBuilder(marks.once() ? " {@once}" : "");
    text.append(marks.weight() == 1 ? "" : " {@weight " + marks.weight() + "}");
    CodePrinter.forEngine(marks).forEach(mark -> text.append(" {").append(mark).append('}'));
    marks
        .delayedSignals()
        .forEach(sequel -> text.append(" {").append(listing.delayedSignal(sequel)).append('}'));
    return text.toString();
  }

  private void printNode(String label, int node, String indent) {
    BranchIndex index = layout.index();
    StringBuilder line = new StringBuilder(indent + label + ":");
    for (int i = 0; i < index.branchCount(node); i++) {
      line.append(' ').append(index.branch(node, i));
    }
    console.println(line.toString());
    index.forEachChild(
        node, (tag, child) -> printNode(names.tags().get(tag).name(), child, indent + "  "));
    for (int number = index.firstFork(node); number < index.endFork(node); number++) {
      RangeFork fork = index.fork(number);
      for (int edge = 0; edge < fork.size(); edge++) {
        printNode(
            listing.node(fork.subject()) + " " + range(fork, edge),
            fork.child(edge),
            indent + "  ");
      }
    }
  }

  private String range(RangeFork fork, int edge) {
    return layout.code().type(fork.subject()) == Type.TEXT
        ? "is text " + Numbers.print(fork.least(edge))
        : "in " + Numbers.print(fork.least(edge)) + ".." + Numbers.print(fork.most(edge));
  }
}
