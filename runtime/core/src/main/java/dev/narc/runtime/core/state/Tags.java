package dev.narc.runtime.core.state;

import dev.narc.runtime.core.table.Declarations.Tag;
import dev.narc.runtime.core.table.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers tags and puts them on entities. A tag that the tables lack has a number, after the
 * others, only once something needs one to read it.
 */
public final class Tags implements EarlierFact.Store {
  private final List<Tag> tags;
  private final int declared;
  private final Map<String, Integer> numbers = new HashMap<>();

  /** For each declared tag, the next of its trait, in a ring. */
  private final int[] rivals;

  private final Map<Entity, UnnumberedTags> unnumbered = new HashMap<>();

  private final Clock clock;
  private final ChangeCounter changes;
  private final ExpiryTimers.Undo expire = this::expire;

  Tags(List<Tag> tags, Clock clock, ChangeCounter changes) {
    this.changes = changes;
    this.tags = new ArrayList<>(tags);
    this.declared = tags.size();
    this.rivals = new int[declared];
    this.clock = clock;
    Map<String, Integer> firstOfTrait = new HashMap<>();
    for (int tag = 0; tag < declared; tag++) {
      numbers.put(name(tag), tag);
      String trait = tags.get(tag).trait();
      Integer first = trait.isEmpty() ? null : firstOfTrait.putIfAbsent(trait, tag);
      rivals[tag] = first == null ? tag : rivals[first];
      if (first != null) {
        rivals[first] = tag;
      }
    }
  }

  private int size() {
    return tags.size();
  }

  public String name(int tag) {
    return tags.get(tag).name();
  }

  public boolean isInTables(String name) {
    int tag = find(name);
    return tag >= 0 && tag < declared;
  }

  /** Returns the number of a case-folded name, or -1. */
  public int find(String name) {
    Integer tag = numbers.get(name);
    return tag == null ? -1 : tag;
  }

  /** Gives a name the next number. No fact changes, so this may happen in a trial. */
  int define(String name) {
    int tag = size();
    numbers.put(name, tag);
    tags.add(Tag.undeclared(name));
    unnumbered.forEach(
        (holder, held) -> {
          if (held.contains(name)) {
            long left = held.remaining(name);
            held.forget(name);
            holder.putBit(tag, true);
            holder.tagExpiries.restart(clock, left, expire, holder, tag);
          }
        });
    return tag;
  }

  /** Whether a holder carries a tag, by its case-folded name. */
  public boolean carries(Entity holder, String name) {
    int tag = find(name);
    if (tag >= 0) {
      return holder.carries(tag);
    }
    UnnumberedTags held = unnumbered.get(holder);
    return holder.name().equals(name) || (held != null && held.contains(name));
  }

  /** Returns the tags that a holder has been given, in alphabetical order. */
  public List<String> namesOn(Entity holder) {
    UnnumberedTags held = unnumbered.get(holder);
    List<String> names = held == null ? new ArrayList<>() : held.names();
    holder.tags().forEach(tag -> names.add(name(tag)));
    names.sort(String::compareTo);
    return names;
  }

  /** Whether a holder can be given a tag, which is so unless it has too many that nothing reads. */
  public boolean hasRoom(Entity holder, String name) {
    UnnumberedTags held = unnumbered.get(holder);
    return held == null
        || held.size() < Limits.UNKNOWN_NAMES
        || find(name) >= 0
        || held.contains(name);
  }

  /** Tags a holder by a case-folded name, which needs no number. */
  public void add(Entity holder, String name, long millis) {
    int tag = find(name);
    if (tag >= 0) {
      add(holder, tag, millis);
      return;
    }
    UnnumberedTags held = unnumbered.get(holder);
    if (held == null) {
      held = new UnnumberedTags(holder, clock, changes);
      unnumbered.put(holder, held);
    }
    changes.record();
    held.add(name, millis);
  }

  public void remove(Entity holder, String name) {
    int tag = find(name);
    UnnumberedTags held = unnumbered.get(holder);
    if (tag >= 0) {
      remove(holder, tag);
    } else if (held != null) {
      changes.record();
      held.remove(name);
    }
  }

  /** Lets go of what a removed holder carried. */
  void forget(Entity holder) {
    holder.tagExpiries.cancelAll(clock);
    UnnumberedTags held = unnumbered.remove(holder);
    if (held != null) {
      held.names().forEach(held::forget);
    }
  }

  /** Tags an entity for as long as the tag is declared to last. */
  public void add(Entity entity, int tag) {
    add(entity, tag, tags.get(tag).lasts());
  }

  public void add(Entity entity, int tag, long millis) {
    if (tag < declared) {
      for (int rival = rivals[tag]; rival != tag; rival = rivals[rival]) {
        remove(entity, rival);
      }
    }
    changes.recordWrite(this, entity, tag, null);
    boolean isNew = !entity.carries(tag);
    entity.putBit(tag, true);
    if (isNew) {
      changes.recordRetagging(entity);
    }
    entity.tagExpiries.schedule(clock, millis, expire, entity, tag);
  }

  public void remove(Entity entity, int tag) {
    changes.recordWrite(this, entity, tag, null);
    if (entity.carries(tag)) {
      clear(entity, tag);
      entity.tagExpiries.schedule(clock, Clock.FOREVER, expire, entity, tag);
    }
  }

  private void expire(Entity entity, int tag) {
    changes.recordExpiry(this, entity, tag, null);
    clear(entity, tag);
  }

  private void clear(Entity entity, int tag) {
    entity.putBit(tag, false);
    changes.recordRetagging(entity);
  }

  /** Returns the milliseconds until a tag expires, or {@link Clock#FOREVER}. */
  public long remaining(Entity holder, String name) {
    int tag = find(name);
    UnnumberedTags held = unnumbered.get(holder);
    if (tag >= 0) {
      return holder.tagExpiries.remaining(clock, tag);
    }
    return held == null ? Clock.FOREVER : held.remaining(name);
  }

  @Override
  public void copyInto(EarlierFact fact) {
    fact.present = fact.holder().hasBit(fact.key);
  }

  @Override
  public void swap(EarlierFact fact) {
    boolean earlier = fact.present;
    copyInto(fact);
    fact.holder().putBit(fact.key, earlier);
  }
}
