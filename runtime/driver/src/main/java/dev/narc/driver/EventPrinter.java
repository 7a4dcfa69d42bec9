package dev.narc.driver;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Line;
import dev.narc.runtime.Reply;
import dev.narc.runtime.explain.CodePrinter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/** Reads a world's events as a game does: prints each, and keeps those that still stand. */
final class EventPrinter {
  /** As many as the runtime lets wait, so that a long {@code wait} does not bury its lines. */
  private static final int MOST_PROBLEMS = 1000;

  private final WorldView view;
  private final CommandOutput output;
  private final WhyLog whyLog;
  private final PlayListener listener;

  /** The tickets of the actions that scripts wait for. */
  private final Queue<Long> awaited = new ArrayDeque<>();

  private final List<String> problems = new ArrayList<>();
  private final List<Event> prompts = new ArrayList<>();
  private final Map<Actor, Event> walks = new HashMap<>();

  /** Those whose walk has had its note. Only the first waypoint of a stroll is worth one. */
  private final Set<String> strolling = new HashSet<>();

  EventPrinter(WorldView view, CommandOutput output, WhyLog whyLog, PlayListener listener) {
    this.whyLog = whyLog;
    this.view = view;
    this.output = output;
    this.listener = listener;
  }

  /** Returns what the player has been asked and has not answered, with a reply before picks. */
  List<Event> prompts() {
    return List.copyOf(prompts);
  }

  /** Returns the last order to each actor for whom that was to go somewhere. */
  Map<Actor, Event> walks() {
    return walks;
  }

  /** Has the world do all that is due, and prints the events. */
  void poll() {
    for (Event event; (event = view.world.poll()) != null; ) {
      print(event);
    }
  }

  /** Polls, and does at once every action that a script waits for. */
  void catchUp() {
    poll();
    while (!awaited.isEmpty()) {
      view.world.finish(awaited.remove());
      poll();
    }
  }

  /** Prints a note in the middle of a call, after the events that came before it. */
  void note(String text) {
    printWaiting();
    output.note(text);
  }

  /** Prints the events that are unread, and has the world do nothing. */
  void printWaiting() {
    for (Event event; (event = view.inspector.takeEvent()) != null; ) {
      print(event);
    }
    output.setTime(view.world.now());
  }

  void print(Event event) {
    listener.told(event);
    output.setTime(event.time());
    read(event).run();
  }

  /** Notes a walk that is about to be ordered, which is then not taken for a stroll. */
  void noteWalk(String actor, String words) {
    note(actor + " " + words);
    strolling.add(actor);
  }

  void forgetStrolls() {
    strolling.clear();
  }

  /** Prints the problems that have been read, which come after all else that a command prints. */
  void printProblems() {
    for (String problem : problems) {
      listener.troubled(problem);
      output.add(OutputLine.note("problem: " + problem));
    }
    problems.clear();
  }

  void forgetProblems() {
    problems.clear();
  }

  /** Prints each prompt again, as when the language has changed. */
  void printPrompts() {
    prompts.forEach(this::printPrompt);
  }

  private Runnable read(Event event) {
    return switch (event.kind()) {
      case PROBLEM -> () -> keepProblem(event);
      case LINE_STARTED -> () -> printLine(event);
      case LINE_ENDED -> () -> {};
      case LINE_CUT -> () -> output.note(event.actor() + " is cut off");
      case ACTION -> () -> printAction(event);
      case GO_TO, ANIMATE, STOP -> () -> readOrder(event);
      case REPLY_WANTED, PICKS_OFFERED, MENU_OFFERED -> () -> openPrompt(event);
      case CHOICE_CLOSED, MENU_CLOSED ->
          () -> prompts.removeIf(open -> open.ticket() == event.ticket());
      case TALK_ENDED ->
          () -> output.note("the talk ends at " + event.topic() + "." + event.node());
    };
  }

  private void keepProblem(Event event) {
    if (problems.size() < MOST_PROBLEMS) {
      problems.add(event.message());
    }
  }

  private void printLine(Event event) {
    Line line = event.line();
    if (event.isRepeat()) {
      output.note(event.actor() + " is saying: " + line.text());
    } else {
      listener.spoke(event.time(), Inspector.entityOf(event.actor()), line, true);
      output.add(OutputLine.speech(event.actor().name(), line.text()));
      whyLog.addStyles(event.time(), line);
    }
  }

  private void printAction(Event event) {
    List<String> values = new ArrayList<>();
    event.values().forEach(value -> values.add(CodePrinter.value(value)));
    output.note(event.actor() + " does " + event.action() + "(" + String.join(", ", values) + ")");
    if (event.waits()) {
      awaited.add(event.ticket());
    }
  }

  private void readOrder(Event order) {
    if (order.kind() == Event.Kind.GO_TO) {
      walks.put(order.actor(), order);
    } else {
      walks.remove(order.actor());
    }
    if (!order.isRepeat()) {
      printOrder(order);
    }
  }

  private void printOrder(Event order) {
    String actor = order.actor().name();
    if (order.kind() == Event.Kind.GO_TO && order.point().isEmpty()) {
      if (strolling.add(actor)) {
        output.note(actor + " wanders");
      }
      return;
    }
    strolling.remove(actor);
    if (order.kind() == Event.Kind.STOP) {
      output.note(actor + " stops");
    } else {
      String verb = order.kind() == Event.Kind.GO_TO ? " heads for " : " arrives at ";
      String animation = order.animation().isEmpty() ? "" : ": " + order.animation();
      output.note(actor + verb + order.point() + "." + order.slot() + animation);
    }
  }

  private void openPrompt(Event prompt) {
    prompts.add(prompt.kind() == Event.Kind.REPLY_WANTED ? 0 : prompts.size(), prompt);
    printPrompt(prompt);
  }

  private void printMenu(Event menu) {
    StringBuilder line = new StringBuilder("choose");
    line.append(
        menu.deadline() < 0
            ? ":"
            : " within " + CodePrinter.duration(menu.deadline() - view.world.now()) + ":");
    int number = 0;
    for (Reply reply : menu.replies()) {
      line.append(number == 0 ? " [" : "  [")
          .append(++number)
          .append(reply.isAvailable() ? "] " : ", not now] ")
          .append(reply.label());
    }
    output.note(line.toString());
  }

  private void printPrompt(Event prompt) {
    if (prompt.kind() == Event.Kind.MENU_OFFERED) {
      printMenu(prompt);
      return;
    }
    if (prompt.kind() == Event.Kind.REPLY_WANTED) {
      output.note(
          prompt.actor() + " waits for the player to `reply` accepted, neutral or rejected");
    }
    int number = 0;
    for (List<Line> pick : prompt.picks()) {
      StringBuilder line = new StringBuilder("pick " + ++number + ":");
      for (int i = 0; i < pick.size(); i++) {
        String text = pick.get(i).text();
        line.append(i == 0 ? " [" : "  [").append(i + 1).append("] ");
        line.append(text.isEmpty() ? "no words" : text);
      }
      output.note(line.toString());
    }
  }
}
