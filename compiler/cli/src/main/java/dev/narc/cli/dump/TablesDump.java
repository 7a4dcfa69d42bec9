package dev.narc.cli.dump;

import dev.narc.cli.console.Console;
import dev.narc.cli.console.CountFormat;
import dev.narc.runtime.core.table.BranchIndex;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Marks;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.Options.Scope;
import dev.narc.runtime.core.table.RangeFork;
import dev.narc.runtime.core.table.Script;
import dev.narc.runtime.core.table.SourceLocations;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.core.text.Numbers;
import dev.narc.runtime.explain.CodePrinter;
import dev.narc.runtime.scenes.PointTable;
import java.util.ArrayList;
import java.util.List;

/** Prints tables for people. The form is not stable. */
public final class TablesDump {
  private final Layout layout;
  private final Declarations names;
  private final CodePrinter listing;
  private final NamesDump declarations;
  private final Console console;

  public TablesDump(Layout layout, Console console) {
    this.layout = layout;
    this.names = layout.names();
    this.listing = new CodePrinter(layout);
    this.declarations = new NamesDump(layout, listing, console);
    this.console = console;
  }

  public void print(boolean withIndex) {
    console.println("narc tables, format " + Layout.VERSION + ": " + CountFormat.size(layout));
    console.println(names.closed() ? "tags are declared" : "any word is a tag");
    declarations.print();
    for (int event = 0; event < names.events().size(); event++) {
      if (!names.events().get(event).name().startsWith(StoryNames.ID_EVENT)) {
        printEvent(event, withIndex);
      }
    }
  }

  private void printEvent(int event, boolean withIndex) {
    SocialDump social = new SocialDump(layout, listing, console);
    PointTable.Kind point = PointTable.in(layout).kindOf(event);
    String kind =
        event < names.concepts() ? "concept" : point != null ? "point" : social.kindOf(event);
    console.println("\n" + kind + " " + declarations.event(names.events().get(event)));
    if (point != null) {
      printPoint(point);
    }
    social.print(event);
    printContest(event, "  ", withIndex);
    social.printPicks(event, branch -> printBranch(branch, "    ", false, withIndex));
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
    for (int i = 0; i < script.steps().size(); i++) {
      Script.Step step = script.steps().get(i);
      String time = CodePrinter.duration(step.millis());
      switch (step.kind()) {
        case SPEAK -> {
          String cue =
              i == 0 && script.menuRole().reply() ? "> " : listing.node(step.node()) + ": ";
          printPool(step.pool(), indent, cue, "| ");
        }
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
    Script script = layout.scripts().isScript(branch) ? layout.scripts().of(branch) : null;
    String manner = script == null ? "" : manner(script.manner()) + menuRole(script.menuRole());
    String id = layout.identities().get(branch).pinned();
    console.println(
        (indent + "branch " + branch + " ")
            + (sources == null ? listing.header(branch) : sources.header(branch))
            + (" ["
                + options(layout.branches().options(branch))
                + manner
                + (id.isEmpty() ? "" : ", id " + id)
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
      Marks marks = layout.lines().marks(line);
      console.println(
          indent
              + layout.lineId(branch, line)
              + "  "
              + (text.isEmpty() ? cue.strip() : cue + text)
              + marks(marks));
      if (marks.label() >= 0) {
        printPool(marks.label(), indent + "  ", "label: ", "");
      }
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

  private static String menuRole(Script.MenuRole role) {
    return (role.reply() ? ", reply" : "")
        + (role.shown() ? ", shown" : "")
        + (role.after() < 0 ? "" : ", after " + CodePrinter.duration(role.after()));
  }

  private String options(Options options) {
    List<String> shown = new ArrayList<>();
    shown.add("priority " + options.priority());
    shown.add("recency " + CodePrinter.duration(options.recency()));
    if (options.once() != Scope.NOBODY) {
      shown.add("once" + each(options.once()));
    }
    if (options.cooldownScope() != Scope.NOBODY) {
      shown.add("cooldown " + listing.lasting(options.cooldown()) + each(options.cooldownScope()));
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
    text.append(marks.condition() < 0 ? "" : " {@if " + listing.node(marks.condition()) + "}");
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
