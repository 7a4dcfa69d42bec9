package dev.narc.runtime.core.state;

import dev.narc.runtime.core.table.ComparedTexts;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Declarations.Variable;
import dev.narc.runtime.core.table.RangeTests;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes variables. Actors hold the personal ones, and the world all the others. A bool
 * is stored as the number 0 or 1, and text with its number in the {@link ComparedTexts}.
 */
public final class VariableValues implements EarlierFact.Store {
  /** All that a write needs to know of a variable, in one place in memory. */
  private static final class Slot {
    /** Its position among its holder's values. */
    int index;

    double least;
    double most;
    double firstNumber;
    @Nullable Object firstReference;
  }

  private final List<Variable> variables;
  private final Slot[] slots;
  private final ComparedTexts lexicon;
  private final Clock clock;
  private final ChangeCounter changes;
  private final ExpiryTimers.Undo reset = this::expire;

  /** The variables of an actor, and those of the world. */
  private final List<Slot> personal = new ArrayList<>();

  private final List<Slot> shared = new ArrayList<>();

  VariableValues(Declarations names, ComparedTexts lexicon, Clock clock, ChangeCounter changes) {
    this.changes = changes;
    this.variables = names.variables();
    this.slots = new Slot[variables.size()];
    this.lexicon = lexicon;
    this.clock = clock;
    int[] indices = names.slotsOfVariables();
    for (int i = 0; i < slots.length; i++) {
      Variable declared = variables.get(i);
      Slot slot = new Slot();
      slot.index = indices[i];
      slot.least = declared.min();
      slot.most = declared.max();
      slot.firstNumber =
          declared.type() == Type.TEXT ? lexicon.find(declared.text()) : declared.number();
      slots[i] = slot;
      (declared.personal() ? personal : shared).add(slot);
    }
  }

  /** Returns the value that a range is of, which must be in a slot of that holder. */
  public static double number(Entity holder, RangeTests.Range range) {
    return holder.numbers[range.slot()];
  }

  /** Whether a holder passes a test of one of its slots. */
  public static boolean passes(Entity holder, RangeTests.Range range) {
    return range.admits(holder.numbers[range.slot()], holder.written[range.slot()]);
  }

  public double number(Entity holder, int variable) {
    return holder.numbers[slots[variable].index];
  }

  public String text(Entity holder, int variable) {
    return holder.references[slots[variable].index] instanceof String text ? text : "";
  }

  /** Returns null if the actor has been removed. */
  public @Nullable Entity actor(Entity holder, int variable) {
    return holder.references[slots[variable].index] instanceof Entity actor
        ? Entity.present(actor)
        : null;
  }

  /** Whether a value has been written, and has not expired or been unset since. */
  public boolean isWritten(Entity holder, int variable) {
    return holder.written[slots[variable].index];
  }

  /** Returns the milliseconds until a value expires, or {@link Clock#FOREVER}. */
  public long remaining(Entity holder, int variable) {
    return holder.valueExpiries.remaining(clock, variable);
  }

  /** Writes a number within its range, for that many milliseconds or {@link Clock#FOREVER}. */
  public void setNumber(Entity holder, int variable, double value, long millis) {
    changes.recordWrite(this, holder, variable, null);
    Slot slot = slots[variable];
    holder.numbers[slot.index] =
        value < slot.least ? slot.least : value > slot.most ? slot.most : value;
    holder.written[slot.index] = true;
    holder.valueExpiries.schedule(clock, millis, reset, holder, variable);
  }

  /** Writes text or an actor, for that many milliseconds or {@link Clock#FOREVER}. */
  public void setReference(Entity holder, int variable, @Nullable Object value, long millis) {
    changes.recordWrite(this, holder, variable, null);
    int index = slots[variable].index;
    holder.references[index] = value;
    holder.numbers[index] = value instanceof String text ? lexicon.find(text) : 0;
    holder.written[index] = true;
    holder.valueExpiries.schedule(clock, millis, reset, holder, variable);
  }

  public void unset(Entity holder, int variable) {
    changes.recordWrite(this, holder, variable, null);
    reset(holder, slots[variable]);
    holder.valueExpiries.schedule(clock, Clock.FOREVER, reset, holder, variable);
  }

  @Override
  public void copyInto(EarlierFact fact) {
    fact.number = fact.holder().numbers[slots[fact.key].index];
    fact.reference = fact.holder().references[slots[fact.key].index];
    fact.present = fact.holder().written[slots[fact.key].index];
  }

  @Override
  public void swap(EarlierFact fact) {
    double number =
        fact.reference instanceof String text && variables.get(fact.key).type() == Type.TEXT
            ? lexicon.find(text)
            : fact.number;
    Object reference = fact.reference;
    boolean written = fact.present;
    copyInto(fact);
    fact.holder().numbers[slots[fact.key].index] = number;
    fact.holder().references[slots[fact.key].index] = reference;
    fact.holder().written[slots[fact.key].index] = written;
  }

  int count(boolean ofActor) {
    return (ofActor ? personal : shared).size();
  }

  /** Finds the first values, which must wait until the declared actors exist. */
  void resolve(Map<String, Entity> actors) {
    for (int i = 0; i < slots.length; i++) {
      Variable declared = variables.get(i);
      Object first = declared.type() == Type.ACTOR ? actors.get(declared.text()) : declared.text();
      // Unsetting stores this, and storing null costs the collector far less.
      slots[i].firstReference = declared.type().isNumeric() ? null : first;
    }
  }

  void initialize(Entity holder, boolean isActor) {
    (isActor ? personal : shared).forEach(slot -> reset(holder, slot));
  }

  private void expire(Entity holder, int variable) {
    changes.recordExpiry(this, holder, variable, null);
    reset(holder, slots[variable]);
  }

  private static void reset(Entity holder, Slot slot) {
    holder.numbers[slot.index] = slot.firstNumber;
    holder.references[slot.index] = slot.firstReference;
    holder.written[slot.index] = false;
  }
}
