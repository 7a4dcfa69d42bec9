package dev.narc.runtime.state;

import dev.narc.runtime.format.BadFile;
import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.table.Declarations.Variable;
import dev.narc.runtime.table.Type;
import java.util.ArrayList;
import java.util.Comparator;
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
    save.next();
    for (Entity holder : withWorld(residents)) {
      writeTags(save, holder);
      writeValues(save, holder);
    }
  }

  public void read(SaveReader save, List<Entity> residents) {
    save.next();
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
    List<Integer> declared = holder.declaration == null ? List.of() : holder.declaration.tags();
    List<Integer> carried = holder.tags();
    List<Integer> lost = new ArrayList<>(declared);
    lost.removeAll(carried);
    carried.sort(Comparator.comparing(tags::name));
    save.out().list(lost, (tag, out) -> save.name(tags.name(tag))).natural(carried.size());
    for (int tag : carried) {
      save.name(tags.name(tag));
      save.out().flag(declared.contains(tag)).natural(tags.remaining(holder, tag) + 1);
    }
  }

  private void readTags(SaveReader save, Entity holder) {
    Decoder in = save.in();
    for (int left = in.count(); left > 0; left--) {
      tags.remove(holder, state.cast().tag(save.name()));
    }
    List<Integer> added = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      int tag = state.cast().tag(save.name());
      boolean followsDeclaration = in.flag() && holder.declaration != null;
      long millis = remaining(in);
      if (!followsDeclaration || millis != Clock.FOREVER) {
        tags.add(holder, tag, millis);
        added.add(tag);
      }
    }
    for (int tag : added) {
      if (!holder.carries(tag)) {
        save.lose(
            ("`" + holder.name() + "` lost the tag `" + tags.name(tag) + "`")
                + ", because it had another of the same trait");
      }
    }
  }

  private void writeValues(SaveWriter save, Entity holder) {
    Values values = state.values();
    List<Integer> written = new ArrayList<>();
    for (int variable = 0; variable < variables.size(); variable++) {
      if (holds(holder, variable) && values.isWritten(holder, variable)) {
        written.add(variable);
      }
    }
    save.out().natural(written.size());
    for (int variable : written) {
      Type type = variables.get(variable).type();
      save.name(variables.get(variable).name());
      save.out().choice(type).natural(values.remaining(holder, variable) + 1);
      save.value(
          type,
          values.number(holder, variable),
          values.text(holder, variable),
          values.actor(holder, variable));
    }
  }

  private void readValue(SaveReader save, Entity holder) {
    String name = save.name();
    Type type = Type.readValueType(save.in());
    long millis = remaining(save.in());
    double number = save.number(type);
    Object reference = save.reference(type);
    int variable = numbers.getOrDefault(name, -1);
    if (variable < 0 || variables.get(variable).type() != type) {
      String fate = variable < 0 ? "is gone" : "has another type now";
      save.lose("the variable `" + name + "` " + fate + ", so its saved value was dropped");
      return;
    }
    BadFile.require(holds(holder, variable), "holder");
    if (type.isNumeric()) {
      state.values().setNumber(holder, variable, number, millis);
    } else {
      state.values().setReference(holder, variable, reference, millis);
    }
  }

  private boolean holds(Entity holder, int variable) {
    return variables.get(variable).personal()
        ? holder == state.cast().actor(holder.name())
        : holder == state.cast().world();
  }

  private static long remaining(Decoder in) {
    return in.natural(Clock.END + 1) - 1;
  }
}
