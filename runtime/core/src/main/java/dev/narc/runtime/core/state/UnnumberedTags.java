package dev.narc.runtime.core.state;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The tags on one holder that nothing in the tables reads. They are kept by name, so that those
 * which a game makes up go with their holder.
 */
final class UnnumberedTags {

  /** A tag that was taken off keeps this for a while, so that putting it back allocates nothing. */
  private final class Slot {
    final Clock.Timer expiry = new Clock.Timer(() -> takeOff(this));
    boolean carried;
  }

  private static final int SPARE_SLOTS = 64;

  private final Map<String, Slot> slots = new HashMap<>();
  private final Entity holder;
  private final Clock clock;
  private final ChangeCounter changes;
  private int size;

  UnnumberedTags(Entity holder, Clock clock, ChangeCounter changes) {
    this.holder = holder;
    this.clock = clock;
    this.changes = changes;
  }

  int size() {
    return size;
  }

  boolean contains(String name) {
    Slot slot = slots.get(name);
    return slot != null && slot.carried;
  }

  /** Returns the names, in no order. */
  List<String> names() {
    List<String> names = new ArrayList<>(slots.keySet());
    names.removeIf(name -> !contains(name));
    return names;
  }

  void add(String name, long millis) {
    Slot slot = slots.get(name);
    if (slot == null) {
      if (slots.size() > 2 * size + SPARE_SLOTS) {
        slots.values().removeIf(each -> !each.carried);
      }
      slot = new Slot();
      slots.put(name, slot);
    }
    if (!slot.carried) {
      slot.carried = true;
      size++;
      changes.recordRetagging(holder);
    }
    if (millis == Clock.FOREVER) {
      clock.cancel(slot.expiry);
    } else {
      clock.startExpiry(slot.expiry, millis);
    }
  }

  void remove(String name) {
    Slot slot = slots.get(name);
    if (slot != null && slot.carried) {
      clock.cancel(slot.expiry);
      takeOff(slot);
    }
  }

  private void takeOff(Slot slot) {
    slot.carried = false;
    size--;
    changes.recordRetagging(holder);
  }

  /** Returns what is left of a tag's time, or {@link Clock#FOREVER}. */
  long remaining(String name) {
    Slot slot = slots.get(name);
    return slot == null || !slot.expiry.isQueued() ? Clock.FOREVER : clock.remaining(slot.expiry);
  }

  /** Lets go of a tag that is carried, with no notice of a change. */
  void forget(String name) {
    clock.cancel(Objects.requireNonNull(slots.remove(name)).expiry);
    size--;
  }
}
