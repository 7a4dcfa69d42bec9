package dev.narc.bridge;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Holder;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.World;
import dev.narc.runtime.core.state.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A world, and the handles that end with it. The handle of something that has been removed ends
 * sooner, so that a game need not release it.
 */
final class OwnedHandles {
  /** How many later removals the handle of a removed thing outlasts. As in narc.h. */
  private static final int GRACE = 256;

  final World world;

  /** Whether the game is answering one of its questions just now. */
  boolean answering;

  /** The one handle of each thing and each name, by its key. */
  private final Map<Object, Long> shared = new HashMap<>();

  /** The events that the game has not freed, by their handles. */
  private final Map<Long, Event> events = new HashMap<>();

  /** The keys of the removed things that still have handles, oldest first. */
  private final Set<Object> removed = new LinkedHashSet<>();

  /** The size of {@link #removed} at which handles are next ended. */
  private int mostRemoved = 2 * GRACE;

  OwnedHandles(World world) {
    this.world = world;
  }

  /** Returns the one handle of an object, or 0 for null. */
  long handleOf(@Nullable Object value) {
    if (value == null) {
      return 0;
    }
    Long known = shared.get(value);
    if (known != null) {
      return known;
    }
    long handle = addShared(value, value);
    if (isRemovedHolder(value)) {
      noteRemoval(value);
    }
    return handle;
  }

  /** Returns the one handle of a name, of which the runtime makes a new object at each look-up. */
  long handleOfName(String kind, Object value) {
    String key = kind + " " + value;
    Long known = shared.get(key);
    if (known == null) {
      return addShared(value, key);
    }
    removed.remove(key);
    Handles.put(new Handles.Entry(known, value, this, key));
    return known;
  }

  /** Returns a handle that nothing else shares. */
  long newHandle(Object value) {
    long handle = Handles.add(value, this, value);
    if (value instanceof Event event) {
      events.put(handle, event);
    }
    return handle;
  }

  void release(Handles.Entry entry) {
    if (!(entry.value() instanceof World)) {
      events.remove(entry.handle());
      shared.remove(entry.key());
      removed.remove(entry.key());
      Handles.drop(entry.handle());
    } else if (answering) {
      throw new IllegalStateException("the answer to a query must not release the world");
    } else {
      Handles.dropAll(this);
    }
  }

  /** Notes that the game has removed something, unless it is an actor that the tables keep. */
  void afterRemoving(Handles.Entry entry) {
    if (!(entry.value() instanceof Holder) || isRemovedHolder(entry.value())) {
      noteRemoval(entry.key());
    }
  }

  /** A removed actor still refers to the world as it was, and through that to the old tables. */
  void afterReloading() {
    endRemovedBut(0);
  }

  private void noteRemoval(Object key) {
    removed.add(key);
    if (removed.size() > mostRemoved) {
      endRemovedBut(GRACE + 1);
    }
  }

  /** Ends the handles of removed things, except the newest so many and those that events name. */
  private void endRemovedBut(int newest) {
    Set<Entity> named = namedByEvents();
    List<Object> keys = new ArrayList<>(removed);
    for (Object key : keys.subList(0, keys.size() - newest)) {
      if (!(key instanceof Actor actor && named.contains(Inspector.entityOf(actor)))) {
        release(Handles.entry(Objects.requireNonNull(shared.get(key))));
      }
    }
    mostRemoved = 2 * Math.max(GRACE, removed.size());
  }

  /**
   * Returns the actors of the events that have not been freed, and removed ones of unread events.
   */
  private Set<Entity> namedByEvents() {
    Set<Entity> named = new HashSet<>(new Inspector(world).parts().scheduler().departed());
    for (Event event : events.values()) {
      if (event.kind() != Event.Kind.PROBLEM) {
        named.add(Inspector.entityOf(event.actor()));
      }
    }
    return named;
  }

  private static boolean isRemovedHolder(Object value) {
    return value instanceof Holder holder && Inspector.entityOf(holder).isRemoved();
  }

  private long addShared(Object value, Object key) {
    long handle = Handles.add(value, this, key);
    shared.put(key, handle);
    return handle;
  }
}
