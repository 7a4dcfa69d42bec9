package dev.narc.runtime.core.state;

import dev.narc.runtime.core.table.ComparedTexts;
import dev.narc.runtime.core.table.Declarations.Variable;
import dev.narc.runtime.core.table.Type;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes variables. Actors hold the personal ones, and the world all the others. A bool
 * is stored as the number 0 or 1, and text with its number in the {@link ComparedTexts}.
 */
public final class VariableValues implements EarlierFact.Store {
  private final Variable[] variables;
  private final boolean[] personal;
  private final int[] slots;
  private final @Nullable Object[] initialReferences;
  private final double[] initialNumbers;
  private final double[] least;
  private final double[] most;
  private final ComparedTexts lexicon;
  private final Clock clock;
  private final ChangeCounter changes;
  private final ExpiryTimers.Undo reset = this::expire;
  private int personalCount;

  VariableValues(
      List<Variable> declared, ComparedTexts lexicon, Clock clock, ChangeCounter changes) {
    this.changes = changes;
    this.variables = declared.toArray(new Variable[0]);
    this.personal = new boolean[variables.length];
    this.slots = new int[variables.length];
    this.initialReferences = new Object[variables.length];
    this.initialNumbers = new double[variables.length];
    this.least = new double[variables.length];
    this.most = new double[variables.length];
    this.lexicon = lexicon;
    this.clock = clock;
    for (int i = 0; i < variables.length; i++) {
      personal[i] = variables[i].personal();
      least[i] = variables[i].min();
      most[i] = variables[i].max();
      slots[i] = personal[i] ? personalCount++ : i - personalCount;
      initialNumbers[i] =
          variables[i].type() == Type.TEXT
              ? lexicon.find(variables[i].text())
              : variables[i].number();
    }
  }

  public double number(Entity holder, int variable) {
    return holder.numbers[slots[variable]];
  }

  public String text(Entity holder, int variable) {
    return holder.references[slots[variable]] instanceof String text ? text : "";
  }

  /** Returns null if the actor has been removed. */
  public @Nullable Entity actor(Entity holder, int variable) {
    return holder.references[slots[variable]] instanceof Entity actor
        ? Entity.present(actor)
        : null;
  }

  /** Whether a value has been written, and has not expired or been unset since. */
  public boolean isWritten(Entity holder, int variable) {
    return holder.written[slots[variable]];
  }

  /** Returns the milliseconds until a value expires, or {@link Clock#FOREVER}. */
  public long remaining(Entity holder, int variable) {
    return holder.valueExpiries.remaining(clock, variable);
  }

  /** Writes a number within its range, for that many milliseconds or {@link Clock#FOREVER}. */
  public void setNumber(Entity holder, int variable, double value, long millis) {
    changes.recordWrite(this, holder, variable, null);
    holder.numbers[slots[variable]] =
        value < least[variable] ? least[variable] : value > most[variable] ? most[variable] : value;
    holder.written[slots[variable]] = true;
    holder.valueExpiries.schedule(clock, millis, reset, holder, variable);
  }

  /** Writes text or an actor, for that many milliseconds or {@link Clock#FOREVER}. */
  public void setReference(Entity holder, int variable, @Nullable Object value, long millis) {
    changes.recordWrite(this, holder, variable, null);
    holder.references[slots[variable]] = value;
    holder.numbers[slots[variable]] = value instanceof String text ? lexicon.find(text) : 0;
    holder.written[slots[variable]] = true;
    holder.valueExpiries.schedule(clock, millis, reset, holder, variable);
  }

  public void unset(Entity holder, int variable) {
    changes.recordWrite(this, holder, variable, null);
    reset(holder, variable);
    holder.valueExpiries.schedule(clock, Clock.FOREVER, reset, holder, variable);
  }

  @Override
  public void copyInto(EarlierFact fact) {
    fact.number = fact.holder().numbers[slots[fact.key]];
    fact.reference = fact.holder().references[slots[fact.key]];
    fact.present = fact.holder().written[slots[fact.key]];
  }

  @Override
  public void swap(EarlierFact fact) {
    double number =
        fact.reference instanceof String text && variables[fact.key].type() == Type.TEXT
            ? lexicon.find(text)
            : fact.number;
    Object reference = fact.reference;
    boolean written = fact.present;
    copyInto(fact);
    fact.holder().numbers[slots[fact.key]] = number;
    fact.holder().references[slots[fact.key]] = reference;
    fact.holder().written[slots[fact.key]] = written;
  }

  int count(boolean ofActor) {
    return ofActor ? personalCount : variables.length - personalCount;
  }

  /** Finds the first values, which must wait until the declared actors exist. */
  void resolve(Map<String, Entity> actors) {
    for (int i = 0; i < variables.length; i++) {
      String text = variables[i].text();
      initialReferences[i] = variables[i].type() == Type.ACTOR ? actors.get(text) : text;
    }
  }

  void initialize(Entity holder, boolean isActor) {
    for (int i = 0; i < variables.length; i++) {
      if (personal[i] == isActor) {
        reset(holder, i);
      }
    }
  }

  private void expire(Entity holder, int variable) {
    changes.recordExpiry(this, holder, variable, null);
    reset(holder, variable);
  }

  private void reset(Entity holder, int variable) {
    holder.numbers[slots[variable]] = initialNumbers[variable];
    holder.references[slots[variable]] = initialReferences[variable];
    holder.written[slots[variable]] = false;
  }
}
