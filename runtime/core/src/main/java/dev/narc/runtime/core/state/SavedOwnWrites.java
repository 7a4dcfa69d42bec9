package dev.narc.runtime.core.state;

import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Renames;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes and reads what facts were before an unfinished script wrote them. */
final class SavedOwnWrites {
  /** The kinds of fact. A kind's position here is its number in saves. */
  private enum Kind {
    VALUE,
    TAG,
    COUNT
  }

  private final Declarations names;
  private final State state;
  private final SavedFacts facts;

  SavedOwnWrites(Declarations names, State state, SavedFacts facts) {
    this.names = names;
    this.state = state;
    this.facts = facts;
  }

  void write(ScriptProgress progress, SaveWriter save) {
    List<EarlierFact> earlier = new ArrayList<>(progress.earlierFacts);
    earlier.removeIf(EarlierFact::concernsRemovedActor);
    List<AbsentValue> absent = new ArrayList<>(progress.absentFacts);
    absent.removeIf(value -> !value.stands(state.clock()));
    save.out().natural(earlier.size() + absent.size());
    earlier.forEach(fact -> write(fact, save));
    absent.forEach(value -> writeValue(value, save));
  }

  /** Reads the facts of a script, and with null drops them. */
  void read(@Nullable ScriptProgress progress, SaveReader save) {
    for (int left = save.in().count(); left > 0; left--) {
      switch (save.in().choice(Kind.values())) {
        case VALUE -> readValue(progress, save);
        case TAG -> readTag(progress, save);
        case COUNT -> readCount(progress, save);
      }
    }
  }

  private void write(EarlierFact fact, SaveWriter save) {
    if (fact.store == state.history().ownCounts()) {
      save.out().choice(Kind.COUNT);
      save.name(state.history().name(fact.key));
      save.actor(fact.holder);
      save.actor(fact.other);
      save.out().natural((long) fact.number).natural(fact.ownCount);
      save.time(fact.last);
      save.reading(fact.reading);
    } else if (fact.store == state.tags()) {
      save.out().choice(Kind.TAG).flag(fact.present);
      writeHolder(fact.holder(), save);
      save.name(state.tags().name(fact.key));
    } else {
      boolean isTie = fact.other != null;
      String name = isTie ? names.ties().name(fact.key) : names.variables().get(fact.key).name();
      Type type = isTie ? typeOfStrand(fact.key) : names.variables().get(fact.key).type();
      writeValue(
          new AbsentValue(
              fact.holder(),
              fact.other,
              name,
              type,
              fact.number,
              fact.reference,
              fact.present,
              Clock.FOREVER),
          save);
    }
  }

  private Type typeOfStrand(int strand) {
    return names.ties().isRelation(strand) ? Type.BOOL : Type.NUMBER;
  }

  private void writeValue(AbsentValue value, SaveWriter save) {
    save.out().choice(Kind.VALUE).flag(value.written()).choice(value.type());
    writeHolder(value.holder(), save);
    save.actor(value.other());
    save.name(value.name());
    save.value(value.type(), value.number(), value.reference());
  }

  private void readValue(@Nullable ScriptProgress progress, SaveReader save) {
    boolean written = save.in().flag();
    Type type = Type.readValueType(save.in());
    Entity holder = readHolder(save);
    Entity other = save.actor();
    String name = other == null ? save.name(Renames.Kind.VARIABLE) : save.name();
    double number = save.number(type);
    Object reference = save.reference(type);
    if (progress == null || holder == null) {
      return;
    }
    int key = other == null ? facts.find(name, type, holder) : names.ties().find(name);
    if (key < 0 || (other != null && typeOfStrand(key) != type)) {
      progress.absentFacts.add(
          new AbsentValue(holder, other, name, type, number, reference, written, Clock.FOREVER));
      return;
    }
    EarlierFact fact =
        new EarlierFact(
            progress, other == null ? state.values() : state.tieValues(), holder, key, other);
    fact.number = number;
    fact.reference = reference;
    fact.present = written;
    keep(fact);
  }

  private void readTag(@Nullable ScriptProgress progress, SaveReader save) {
    boolean carried = save.in().flag();
    Entity holder = readHolder(save);
    int tag = state.cast().tag(save.name(Renames.Kind.TAG));
    if (progress != null && holder != null) {
      EarlierFact fact = new EarlierFact(progress, state.tags(), holder, tag, null);
      fact.present = carried;
      keep(fact);
    }
  }

  /** Swapping is its own undoing only while a script has one record of each fact. */
  private static void keep(EarlierFact fact) {
    if (fact.writer.find(fact.store, fact.holder, fact.key, fact.other) == null) {
      OwnWrites.add(fact);
    }
  }

  private void readCount(@Nullable ScriptProgress progress, SaveReader save) {
    int event = state.history().event(save.name(Renames.Kind.EVENT));
    ScriptProgress writer = progress != null ? progress : new ScriptProgress(-1);
    EarlierFact fact =
        new EarlierFact(writer, state.history().ownCounts(), save.actor(), event, save.actor());
    fact.number = (double) save.in().natural(Clock.END);
    fact.ownCount = save.in().natural(Clock.END);
    fact.last = save.time();
    fact.reading = save.reading();
    writer.earlierFacts.add(fact);
  }

  /** Writes an actor, or nobody and then a place's name, which for the world is empty. */
  private void writeHolder(Entity holder, SaveWriter save) {
    save.actor(holder);
    if (state.cast().actor(holder.name()) != holder) {
      save.name(holder.name());
    }
  }

  private @Nullable Entity readHolder(SaveReader save) {
    Entity actor = save.actor();
    if (actor != null) {
      return actor;
    }
    String name = save.name(Renames.Kind.PLACE);
    return name.isEmpty() ? state.cast().world() : state.cast().place(name);
  }
}
