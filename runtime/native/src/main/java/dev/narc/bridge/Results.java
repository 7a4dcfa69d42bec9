package dev.narc.bridge;

import dev.narc.runtime.Arguments;
import dev.narc.runtime.Exchange;
import dev.narc.runtime.Line;
import dev.narc.runtime.Peek;
import dev.narc.runtime.core.text.Utf8;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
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

  /** Copies ASCII straight out, which makes no garbage. */
  static Address text(String text) {
    Address copy = piece(text.length() + 1L);
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) {
        return bytes(Utf8.encode(text));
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

  /** Returns a peek as a whole result, which is the one from last time if it is given again. */
  static Address sharedPeek(@Nullable Peek peek) {
    if (peek == null) {
      return none();
    }
    Address known = recallPeek(peek);
    return known.toLong() != 0
        ? known
        : rememberPeek(peek, newPeek(text(peek.id()), peek.isNew(), peek.isMenu()));
  }

  static Address marks(Map<String, String> metadata) {
    Address marks = list(metadata.size());
    int count = 0;
    for (Map.Entry<String, String> mark : metadata.entrySet()) {
      put(marks, count++, newMark(text(mark.getKey()), text(mark.getValue())));
    }
    return marks;
  }

  static Address line(Line line) {
    Map<String, String> metadata = line.metadata();
    List<Line.Part> parts = line.parts();
    Address pieces = list(parts.size());
    for (int i = 0; i < parts.size(); i++) {
      put(pieces, i, part(parts.get(i)));
    }
    return newLine(
        text(line.text()),
        line.millis(),
        marks(metadata),
        metadata.size(),
        pieces,
        parts.size(),
        StyleCalls.spans(line),
        line.spans().size());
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

  static Address values(OwnedHandles session, Arguments arguments) {
    List<@Nullable Object> given = arguments.values();
    Address values = list(given.size());
    for (int i = 0; i < given.size(); i++) {
      put(values, i, value(session, given.get(i)));
    }
    return newValues(values, given.size());
  }

  private static Address value(OwnedHandles session, @Nullable Object value) {
    if (value instanceof Double number) {
      return newValue(Value.NUMBER, false, number, 0, none());
    } else if (value instanceof Boolean flag) {
      return newValue(Value.BOOL, flag, 0, 0, none());
    } else if (value instanceof String text) {
      return newValue(Value.TEXT, false, 0, 0, text(text));
    }
    return newValue(Value.ACTOR, false, 0, session.handleOf(value), none());
  }

  static Address list(int count) {
    return piece((long) count * Address.sizeOf());
  }

  static void put(Address list, int position, Address item) {
    list.add(position * Address.sizeOf()).putAddress(item);
  }

  @Unmanaged
  @Import(name = "recall_line")
  private static native Address recallLine(Line line);

  @Unmanaged
  @Import(name = "remember_line")
  private static native Address rememberLine(Line line, Address result);

  @Unmanaged
  @Import(name = "recall_peek")
  private static native Address recallPeek(Peek peek);

  @Unmanaged
  @Import(name = "remember_peek")
  private static native Address rememberPeek(Peek peek, Address result);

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
      Address text,
      long millis,
      Address marks,
      int markCount,
      Address parts,
      int partCount,
      Address spans,
      int spanCount);

  @Unmanaged
  @Import(name = "new_offer")
  private static native Address newOffer(Address exchange, long about);

  @Unmanaged
  @Import(name = "new_offers")
  private static native Address newOffers(Address offers, int count);

  @Unmanaged
  @Import(name = "new_peek")
  private static native Address newPeek(Address id, boolean isNew, boolean isMenu);

  @Unmanaged
  @Import(name = "new_value")
  private static native Address newValue(
      int type, boolean flag, double number, long actor, Address text);

  @Unmanaged
  @Import(name = "new_values")
  private static native Address newValues(Address values, int count);
}
