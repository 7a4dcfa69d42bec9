package dev.narc.runtime.core.state;

import dev.narc.runtime.core.table.Declarations.Tag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers tags and puts them on entities. Tags that the tables lack come after the others. */
public final class Tags implements EarlierFact.Store {
  private final List<Tag> tags;
  private final int declared;
  private final Map<String, Integer> numbers = new HashMap<>();

  /** For each declared tag, the next of its trait, in a ring. */
  private final int[] rivals;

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

  public boolean isInTables(int tag) {
    return tag < declared;
  }

  /** Returns the number of a case-folded name, or -1. */
  int find(String name) {
    Integer tag = numbers.get(name);
    return tag == null ? -1 : tag;
  }

  int define(String name) {
    numbers.put(name, size());
    tags.add(Tag.undeclared(name));
    return size() - 1;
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

  /** Returns the milliseconds until the tag expires, or {@link Clock#FOREVER}. */
  public long remaining(Entity entity, int tag) {
    return entity.tagExpiries.remaining(clock, tag);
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
