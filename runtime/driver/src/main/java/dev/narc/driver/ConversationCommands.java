package dev.narc.driver;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Peek;
import dev.narc.runtime.Reply;
import dev.narc.runtime.Signal;
import dev.narc.runtime.core.table.SourceLocations;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.explain.CodePrinter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the commands that answer a menu, and that peek. One that fails changes nothing. */
record ConversationCommands(
    WorldView view, EventPrinter events, CommandOutput output, WhyLog whyLog) {
  void choose(Command.Choose command) {
    Event menu = openMenu();
    if (menu == null) {
      return;
    }
    List<Reply> replies = menu.replies();
    String text = command.text();
    int position = text == null ? command.position() - 1 : find(menu, text);
    if (position < 0 || position >= replies.size()) {
      output.add(
          OutputLine.error(
              text == null
                  ? "the menu goes from 1 to " + replies.size()
                  : "the menu has no reply " + CodePrinter.quote(text)));
      events.printPrompts();
    } else if (!replies.get(position).isAvailable()) {
      output.add(
          OutputLine.error(
              CodePrinter.quote(replies.get(position).label()) + " cannot be chosen just now"));
    } else {
      whyLog.clear();
      if (!view.world.choose(menu.ticket(), position)) {
        output.add(OutputLine.error("the menu has changed"));
      }
    }
  }

  /**
   * Matches a label, or else the words. Those of the source count too, so a transcript plays in any
   * language.
   */
  private static int find(Event menu, String text) {
    List<Reply> replies = menu.replies();
    List<List<String>> spellings = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (Reply reply : replies) {
      spellings.get(0).add(reply.label());
      spellings.get(1).add(Inspector.listed(reply).label().text());
      spellings.get(2).add(Inspector.listed(reply).words().text());
    }
    for (List<String> each : spellings) {
      for (int i = 0; i < each.size(); i++) {
        if (!text.isEmpty() && Caseless.same(each.get(i), text)) {
          return i;
        }
      }
    }
    return -1;
  }

  void dismiss() {
    Event menu = openMenu();
    if (menu != null) {
      view.world.dismiss(menu.ticket());
    }
  }

  private @Nullable Event openMenu() {
    for (Event prompt : events.prompts()) {
      if (prompt.kind() == Event.Kind.MENU_OFFERED) {
        return prompt;
      }
    }
    output.add(OutputLine.error("no menu is open"));
    return null;
  }

  void peek(Command.Peek command) {
    Actor actor = view.actor(command.actor());
    Actor target = command.target() == null ? null : view.actor(command.target());
    Signal signal =
        command.signal() == null ? null : new TypedAction(view, command.signal()).signal();
    Peek peek =
        signal == null
            ? view.world.peek(actor, view.world.concept(command.event()), target)
            : signal.peek(actor, target);
    output.add(
        peek == null
            ? OutputLine.note("nothing")
            : new OutputLine(OutputLine.Kind.VALUE, title(peek) + (peek.isNew() ? ", new" : "")));
  }

  private String title(Peek peek) {
    if (peek.isMenu() || !peek.id().isEmpty()) {
      return peek.isMenu() ? "a menu" : peek.id();
    }
    SourceLocations sources = view.layout().sources();
    int branch = Inspector.branchOf(peek);
    return sources == null ? new CodePrinter(view.layout()).header(branch) : sources.header(branch);
  }
}
