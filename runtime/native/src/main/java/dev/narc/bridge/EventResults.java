package dev.narc.bridge;

import static dev.narc.bridge.Results.line;
import static dev.narc.bridge.Results.list;
import static dev.narc.bridge.Results.put;
import static dev.narc.bridge.Results.text;

import dev.narc.runtime.Event;
import dev.narc.runtime.Line;
import dev.narc.runtime.Reply;
import java.util.List;
import org.teavm.interop.Address;
import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;

/** Copies an event into a {@code narc_event}, in the way that {@link Results} describes. */
final class EventResults {
  private EventResults() {}

  static Address event(OwnedHandles session, Event event) {
    Address draft = draftEvent(numberOf(event.kind()), event.time(), text(event.message()));
    if (event.kind() != Event.Kind.PROBLEM) {
      setTask(draft, session.handleOf(event.actor()), event.ticket(), event.isRepeat());
    }
    switch (event.kind()) {
      case LINE_STARTED, LINE_ENDED, LINE_CUT ->
          setLine(draft, line(event.line()), text(event.channel()));
      case ACTION -> setAction(draft, text(event.action()), event.waits());
      case GO_TO, ANIMATE ->
          setOrder(
              draft,
              event.x(),
              event.y(),
              event.hasHeight(),
              event.height(),
              text(event.point()),
              text(event.slot()),
              text(event.animation()));
      case REPLY_WANTED, PICKS_OFFERED, CHOICE_CLOSED, TALK_ENDED -> prompt(draft, event);
      case MENU_OFFERED, MENU_CLOSED -> menu(draft, event);
      case PROBLEM, STOP -> {}
    }
    return newEvent(draft, session.newHandle(event));
  }

  /** As in narc.h. Games are compiled against these, so they cannot follow the enum's order. */
  private static int numberOf(Event.Kind kind) {
    return switch (kind) {
      case PROBLEM -> 0;
      case LINE_STARTED -> 1;
      case LINE_ENDED -> 2;
      case LINE_CUT -> 3;
      case ACTION -> 4;
      case GO_TO -> 5;
      case ANIMATE -> 6;
      case STOP -> 7;
      case REPLY_WANTED -> 8;
      case PICKS_OFFERED -> 9;
      case CHOICE_CLOSED -> 10;
      case TALK_ENDED -> 11;
      case MENU_OFFERED -> 12;
      case MENU_CLOSED -> 13;
    };
  }

  private static void prompt(Address draft, Event event) {
    List<List<Line>> offered = event.picks();
    Address picks = list(offered.size());
    for (int i = 0; i < offered.size(); i++) {
      List<Line> lines = offered.get(i);
      Address fragments = list(lines.size());
      for (int j = 0; j < lines.size(); j++) {
        put(fragments, j, line(lines.get(j)));
      }
      put(picks, i, newFragments(fragments, lines.size()));
    }
    setPrompt(draft, text(event.topic()), text(event.node()), picks, offered.size());
  }

  private static void menu(Address draft, Event event) {
    List<Reply> offered = event.replies();
    Address replies = list(offered.size());
    for (int i = 0; i < offered.size(); i++) {
      put(replies, i, reply(offered.get(i)));
    }
    Line last = event.lastLine();
    setMenu(
        draft,
        replies,
        offered.size(),
        last == null ? Results.none() : line(last),
        event.deadline());
  }

  private static Address reply(Reply reply) {
    return newReply(
        text(reply.id()),
        line(reply.labelLine()),
        Results.marks(reply.metadata()),
        reply.metadata().size(),
        reply.isAvailable(),
        reply.wasChosen());
  }

  @Unmanaged
  @Import(name = "new_reply")
  private static native Address newReply(
      Address id, Address label, Address marks, int markCount, boolean available, boolean chosen);

  @Unmanaged
  @Import(name = "new_fragments")
  private static native Address newFragments(Address lines, int count);

  @Unmanaged
  @Import(name = "draft_event")
  private static native Address draftEvent(int kind, long time, Address message);

  @Unmanaged
  @Import(name = "set_task")
  private static native void setTask(Address draft, long actor, long ticket, boolean repeat);

  @Unmanaged
  @Import(name = "set_line")
  private static native void setLine(Address draft, Address line, Address channel);

  @Unmanaged
  @Import(name = "set_action")
  private static native void setAction(Address draft, Address action, boolean waits);

  @Unmanaged
  @Import(name = "set_order")
  private static native void setOrder(
      Address draft,
      double x,
      double y,
      boolean hasHeight,
      double height,
      Address point,
      Address slot,
      Address animation);

  @Unmanaged
  @Import(name = "set_prompt")
  private static native void setPrompt(
      Address draft, Address topic, Address node, Address picks, int count);

  @Unmanaged
  @Import(name = "set_menu")
  private static native void setMenu(
      Address draft, Address replies, int count, Address lastLine, long deadline);

  @Unmanaged
  @Import(name = "new_event")
  private static native Address newEvent(Address draft, long handle);
}
