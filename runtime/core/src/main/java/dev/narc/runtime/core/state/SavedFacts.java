package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.table.Declarations.Variable;
import dev.narc.runtime.core.table.Renames;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The section of a save that holds tags and values, with their timers. A variable that was never
 * written is left out, and so takes whatever default it is restored with.
 */
public final class SavedFacts {
  private final State state;
  private final Tags tags;
  private final List<Variable> variables;
  private final Map<String, Integer> numbers = new HashMap<>();

  public SavedFacts(List<Variable> variables, State state) {
    this.state = state;
    this.tags = state.tags();
    this.variables = variables;
    for (int variable = 0; variable < variables.size(); variable++) {
      numbers.put(variables.get(variable).name(), variable);
    }
  }

  public void write(SaveWriter save, List<Entity> residents) {
    save.open(SaveSection.FACTS);
    for (Entity holder : withWorld(residents)) {
      writeTags(save, holder);
      writeValues(save, holder);
    }
  }

  public void read(SaveReader save, List<Entity> residents) {
    save.open(SaveSection.FACTS);
    for (Entity holder : withWorld(residents)) {
      readTags(save, holder);
      for (int left = save.in().count(); left > 0; left--) {
        readValue(save, holder);
      }
    }
  }

  private List<Entity> withWorld(List<Entity> residents) {
    List<Entity> holders = new ArrayList<>(residents);
    holders.add(state.cast().world());
    return holders;
  }

  private void writeTags(SaveWriter save, Entity holder) {
    List<Integer> declared = holder.declaredTags;
    List<String> carried = tags.namesOn(holder);
    List<Integer> lost = new ArrayList<>(declared);
    lost.removeIf(holder::hasBit);
    save.out().list(lost, (tag, out) -> save.name(tags.name(tag))).natural(carried.size());
    for (String name : carried) {
      int tag = tags.find(name);
      save.name(name);
      save.out().flag(declared.contains(tag));
      save.remaining(tags.remaining(holder, name));
      if (tags.isInTables(name) && !declared.contains(tag)) {
        save.noteOwner(StateOwner.Kind.TAG, name);
      }
    }
  }

  private void readTags(SaveReader save, Entity holder) {
    Decoder in = save.in();
    List<Integer> declared = in.list(i -> state.cast().tag(save.name(Renames.Kind.TAG)));
    declared.forEach(tag -> tags.remove(holder, tag));
    List<String> added = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      String tag = save.name(Renames.Kind.TAG);
      boolean wasDeclared = in.flag();
      long millis = save.remaining();
      if (wasDeclared) {
        declared.add(state.cast().tag(tag));
      }
      if (!wasDeclared || holder.declaration == null || millis != Clock.FOREVER) {
        tags.add(holder, tag, millis);
        added.add(tag);
      }
      if (!tags.isInTables(tag)) {
        save.lacks(StateOwner.Kind.TAG, tag);
      }
    }
    if (holder.declaration == null && !declared.isEmpty()) {
      holder.declaredTags = declared;
    }
    for (String tag : added) {
      if (!tags.carries(holder, tag)) {
        save.lose(
            ("`" + holder.name() + "` lost the tag `" + tag + "`")
                + ", because it had another of the same trait");
      }
    }
  }

  private void writeValues(SaveWriter save, Entity holder) {
    VariableValues values = state.values();
    List<Integer> written = new ArrayList<>();
    for (int variable = 0; variable < variables.size(); variable++) {
      if (holds(holder, variable) && values.isWritten(holder, variable)) {
        written.add(variable);
      }
    }
    List<AbsentValue> absent = new ArrayList<>(holder.absentValues);
    absent.removeIf(value -> value.other() != null || !value.stands(state.clock()));
    save.out().natural(written.size() + absent.size());
    for (int variable : written) {
      Type type = variables.get(variable).type();
      save.noteOwner(StateOwner.Kind.VARIABLE, variables.get(variable).name());
      save.name(variables.get(variable).name());
      save.out().choice(type);
      save.remaining(values.remaining(holder, variable));
      save.value(
          type,
          values.number(holder, variable),
          type == Type.TEXT ? values.text(holder, variable) : values.actor(holder, variable));
    }
    for (AbsentValue value : absent) {
      save.name(value.name());
      save.out().choice(value.type());
      save.remaining(value.remaining(state.clock()));
      save.value(value.type(), value.number(), value.reference());
    }
  }

  private void readValue(SaveReader save, Entity holder) {
    String name = save.name(Renames.Kind.VARIABLE);
    Type type = Type.readValueType(save.in());
    long millis = save.remaining();
    double number = save.number(type);
    Object reference = save.reference(type);
    int variable = find(name, type, holder);
    if (variable < 0) {
      save.lacks(
          StateOwner.Kind.VARIABLE,
          name,
          numbers.containsKey(name) ? "has another type now" : "is gone");
      long deadline = AbsentValue.deadline(state.clock(), millis);
      holder.carryAlong(
          new AbsentValue(holder, null, name, type, number, reference, true, deadline));
    } else if (!state.values().isWritten(holder, variable)) {
      // What was carried along comes last, so it never replaces what was written since.
      if (type.isNumeric()) {
        state.values().setNumber(holder, variable, number, millis);
      } else {
        state.values().setReference(holder, variable, reference, millis);
      }
    }
  }

  /** Returns a variable of that name and type that the holder has, or -1. */
  int find(String name, Type type, Entity holder) {
    int variable = numbers.getOrDefault(name, -1);
    return variable >= 0 && variables.get(variable).type() == type && holds(holder, variable)
        ? variable
        : -1;
  }

  private boolean holds(Entity holder, int variable) {
    return variables.get(variable).personal()
        ? holder == state.cast().actor(holder.name())
        : holder == state.cast().world();
  }
}
