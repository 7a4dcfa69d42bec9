package dev.narc.bridge;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Holder;
import dev.narc.runtime.Place;
import dev.narc.runtime.Point;
import dev.narc.runtime.Route;
import dev.narc.runtime.World;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The objects that C can name. A handle is a position in one table, under a serial number, so one
 * that has been released is never taken for the next at its position. Between the two, a bit says
 * whether it is of something that can be removed.
 */
final class Handles {
  /** A handle that was never given, has been released, or is of the wrong kind. */
  static final class BadHandle extends RuntimeException {
    BadHandle(String message) {
      super(message);
    }
  }

  /** An object, and the session that it ends with, in which it has a key. */
  record Entry(long handle, Object value, @Nullable OwnedHandles session, Object key) {}

  private static final int POSITION_BITS = 26;
  private static final long REMOVABLE = 1L << POSITION_BITS;
  private static final int SERIAL_SHIFT = POSITION_BITS + 1;

  private static @Nullable Entry[] entries = new Entry[64];
  private static int[] vacancies = new int[entries.length];
  private static int vacant;
  private static int used;
  private static long serial;

  private Handles() {}

  /** Gives a handle to something that belongs to no world. */
  static long add(Object value) {
    return add(value, null, value);
  }

  static long add(Object value, @Nullable OwnedHandles session, Object key) {
    if (vacant == 0 && used == entries.length) {
      if (used == 1 << POSITION_BITS) {
        throw new OutOfMemoryError();
      }
      vacancies = new int[2 * used];
      entries = Arrays.copyOf(entries, 2 * used);
    }
    boolean removable =
        value instanceof Actor
            || value instanceof Place
            || value instanceof Point
            || value instanceof Route;
    int position = vacant > 0 ? vacancies[--vacant] : used++;
    long handle = (++serial << SERIAL_SHIFT) | (removable ? REMOVABLE : 0) | position;
    put(new Entry(handle, value, session, key));
    return handle;
  }

  static void put(Entry entry) {
    entries[position(entry.handle)] = entry;
  }

  static void drop(long handle) {
    entries[position(handle)] = null;
    vacancies[vacant++] = position(handle);
  }

  /** Looks at every entry, since a session that ran out of memory may not know all of its own. */
  static void dropAll(OwnedHandles session) {
    for (Entry entry : entries) {
      if (entry != null && entry.session == session) {
        drop(entry.handle);
      }
    }
  }

  static @Nullable Entry find(long handle) {
    Entry entry = position(handle) < used ? entries[position(handle)] : null;
    return entry != null && entry.handle == handle ? entry : null;
  }

  /** Whether a handle is not in use, and may have ended by itself after a removal. */
  static boolean mayHaveEnded(long handle) {
    return (handle & REMOVABLE) != 0 && handle >>> SERIAL_SHIFT <= serial && find(handle) == null;
  }

  static Entry entry(long handle) {
    Entry entry = find(handle);
    if (entry == null) {
      throw new BadHandle(
          mayHaveEnded(handle)
              ? "a handle has been released, or is of something that was removed"
              : "a handle was never given, or has been released");
    }
    return entry;
  }

  static <T> T get(long handle, Class<T> kind, String expected) {
    Object value = entry(handle).value;
    if (!kind.isInstance(value)) {
      throw isNot(expected);
    }
    return kind.cast(value);
  }

  static BadHandle isNot(String expected) {
    return new BadHandle("a handle is not of " + expected);
  }

  static OwnedHandles session(long handle) {
    OwnedHandles session = entry(handle).session;
    if (session == null) {
      throw isNot("a world, or of anything in one");
    }
    return session;
  }

  static World world(long handle) {
    return get(handle, World.class, "a world");
  }

  static Holder holder(long handle) {
    return get(handle, Holder.class, "a world, an actor or a place");
  }

  static Actor actor(long handle) {
    return get(handle, Actor.class, "an actor");
  }

  static @Nullable Actor actorOrNobody(long handle) {
    return handle == 0 ? null : actor(handle);
  }

  private static int position(long handle) {
    return (int) handle & ((1 << POSITION_BITS) - 1);
  }
}
