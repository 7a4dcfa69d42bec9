package dev.narc.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.runtime.Event;
import dev.narc.runtime.Exchange;
import dev.narc.runtime.Line;
import java.util.List;
import java.util.Map;
import org.teavm.interop.Address;
import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;

/**
 * Copies what the runtime returns into memory that the game will own. {@code results.c} knows the
 * structs. A result is made from its leaves up, because the last piece stands for all of them.
 */
final class Results {
  private Results() {}

  static Address none() {
    return Address.fromInt(0);
  }

  /** Copies ASCII straight out, since TeaVM's encoder makes several buffers for each string. */
  static Address text(String text) {
    Address copy = piece(text.length() + 1L);
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) {
        return bytes(text.getBytes(UTF_8));
      }
      copy.add(i).putByte((byte) text.charAt(i));
    }
    copy.add(text.length()).putByte((byte) 0);
    return copy;
  }

  /** Copies bytes, and ends them with a zero. */
  static Address bytes(byte[] bytes) {
    Address copy = piece(bytes.length + 1L);
    Inputs.copy(copy, Address.ofData(bytes), bytes.length);
    copy.add(bytes.length).putByte((byte) 0);
    return copy;
  }

  /** Returns a line as a whole result, which is the one from last time if it is said again. */
  static Address sharedLine(Line line) {
    Address known = recallLine(line);
    return known.toLong() != 0 ? known : rememberLine(line, line(line));
  }

  private static Address line(Line line) {
    Map<String, String> metadata = line.metadata();
    Address marks = list(metadata.size());
    int count = 0;
    for (Map.Entry<String, String> mark : metadata.entrySet()) {
      put(marks, count++, newMark(text(mark.getKey()), text(mark.getValue())));
    }
    List<Line.Part> parts = line.parts();
    Address pieces = list(parts.size());
    for (int i = 0; i < parts.size(); i++) {
      put(pieces, i, part(parts.get(i)));
    }
    return newLine(text(line.text()), line.millis(), marks, count, pieces, parts.size());
  }

  private static Address part(Line.Part part) {
    List<Integer> arms = part.alternatives();
    Address alternatives = piece((long) arms.size() * Integer.BYTES);
    for (int i = 0; i < arms.size(); i++) {
      alternatives.add(i * Integer.BYTES).putInt(arms.get(i));
    }
    return newPart(text(part.id()), alternatives, arms.size());
  }

  static Address offers(OwnedHandles session, List<Exchange> exchanges) {
    Address offers = list(exchanges.size());
    for (int i = 0; i < exchanges.size(); i++) {
      Exchange exchange = exchanges.get(i);
      put(offers, i, newOffer(text(exchange.name()), session.handleOf(exchange.about())));
    }
    return newOffers(offers, exchanges.size());
  }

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
              text(event.point()),
              text(event.slot()),
              text(event.animation()));
      case REPLY_WANTED, PICKS_OFFERED, CHOICE_CLOSED, TALK_ENDED -> prompt(draft, event);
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

  private static Address list(int count) {
    return piece((long) count * Address.sizeOf());
  }

  private static void put(Address list, int position, Address item) {
    list.add(position * Address.sizeOf()).putAddress(item);
  }

  @Unmanaged
  @Import(name = "recall_line")
  private static native Address recallLine(Line line);

  @Unmanaged
  @Import(name = "remember_line")
  private static native Address rememberLine(Line line, Address result);

  @Unmanaged
  @Import(name = "new_piece")
  private static native Address piece(long size);

  @Unmanaged
  @Import(name = "new_mark")
  private static native Address newMark(Address key, Address value);

  @Unmanaged
  @Import(name = "new_part")
  private static native Address newPart(Address id, Address alternatives, int count);

  @Unmanaged
  @Import(name = "new_line")
  private static native Address newLine(
      Address text, long millis, Address marks, int markCount, Address parts, int partCount);

  @Unmanaged
  @Import(name = "new_offer")
  private static native Address newOffer(Address exchange, long about);

  @Unmanaged
  @Import(name = "new_offers")
  private static native Address newOffers(Address offers, int count);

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
      Address draft, double x, double y, Address point, Address slot, Address animation);

  @Unmanaged
  @Import(name = "set_prompt")
  private static native void setPrompt(
      Address draft, Address topic, Address node, Address picks, int count);

  @Unmanaged
  @Import(name = "new_event")
  private static native Address newEvent(Address draft, long handle);
}
