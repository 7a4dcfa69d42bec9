package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.table.Renames;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The section of a save that holds the {@link SocialTieValues}. Tastes that the game has not
 * changed are left out, and so follow their declaration.
 */
public record SavedSocialTies(State state) {
  public void write(SaveWriter save) {

    List<Entity> pairs = new ArrayList<>();
    List<Entity> choosy = new ArrayList<>();
    for (Entity actor : state.cast().actors().values()) {
      known(actor).forEach(other -> pairs.addAll(List.of(actor, other)));
      if (actor.ownTies != null && !actor.ownTies.asDeclared) {
        choosy.add(actor);
      }
    }
    if (pairs.isEmpty() && choosy.isEmpty()) {
      return;
    }
    Encoder out = save.open(SaveSection.TIES).natural(pairs.size() / 2);
    for (int i = 0; i < pairs.size(); i += 2) {
      writeBond(pairs.get(i), pairs.get(i + 1), save);
    }
    out.list(choosy, (actor, unused) -> writeTastes(actor, save));
  }

  public void read(SaveReader save) {
    Decoder in = save.open(SaveSection.TIES);
    Map<String, Integer> strands = new HashMap<>();
    for (int pairs = in.count(); pairs > 0; pairs--) {
      Entity actor = save.someActor();
      Entity other = save.someActor();
      for (int left = in.count(); left > 0; left--) {
        readStrand(actor, other, strands, save);
      }
    }
    for (int left = in.count(); left > 0; left--) {
      readTastes(save.someActor(), save);
    }
  }

  /**
   * Returns those about whom an actor holds anything, in the tables or not, earliest created first.
   */
  private List<Entity> known(Entity actor) {
    Set<Entity> others = new TreeSet<>(Entity.BY_AGE);
    others.addAll(state.tieValues().known(actor));
    for (AbsentValue value : actor.absentValues) {
      if (value.other() != null && value.stands(state.clock())) {
        others.add(value.other());
      }
    }
    return new ArrayList<>(others);
  }

  /**
   * Returns whose state a strand is, such as the network {@code trust} for {@code trust.belief}.
   */
  private static StateOwner owner(String strand, boolean isRelation) {
    int dot = strand.indexOf('.');
    return new StateOwner(
        isRelation ? StateOwner.Kind.RELATION : StateOwner.Kind.NETWORK,
        dot < 0 ? strand : strand.substring(0, dot));
  }

  private void writeBond(Entity actor, Entity other, SaveWriter save) {
    SocialTieValues tieValues = state.tieValues();
    List<Integer> held = new ArrayList<>();
    for (int strand = 0; strand < tieValues.ties().strands(); strand++) {
      if (tieValues.get(strand, actor, other) != 0) {
        held.add(strand);
      }
    }
    save.actor(actor);
    save.actor(other);
    List<AbsentValue> absent = new ArrayList<>(actor.absentValues);
    absent.removeIf(value -> value.other() != other || !value.stands(state.clock()));
    save.out().natural(held.size() + absent.size());
    for (int strand : held) {
      StateOwner owner = owner(tieValues.ties().name(strand), tieValues.ties().isRelation(strand));
      save.noteOwner(owner.kind(), owner.name());
      save.name(tieValues.ties().name(strand));
      save.out()
          .flag(tieValues.ties().isRelation(strand))
          .number(tieValues.get(strand, actor, other));
      save.remaining(tieValues.remaining(strand, actor, other));
    }
    for (AbsentValue value : absent) {
      save.name(value.name());
      save.out().flag(value.type() == Type.BOOL).number(value.number());
      save.remaining(value.remaining(state.clock()));
    }
  }

  private void readStrand(
      Entity actor, Entity other, Map<String, Integer> strands, SaveReader save) {
    SocialTies ties = state.tieValues().ties();
    String name = save.name();
    boolean wasRelation = save.in().flag();
    double value = save.in().number();
    long millis = save.remaining();
    int strand = strands.computeIfAbsent(name, ties::find);
    if (strand >= 0 && ties.isRelation(strand) == wasRelation) {
      state.tieValues().restore(strand, actor, other, value, millis);
    } else {
      StateOwner owner = owner(name, wasRelation);
      save.lacks(owner.kind(), owner.name());
      Type type = wasRelation ? Type.BOOL : Type.NUMBER;
      actor.carryAlong(
          new AbsentValue(
              actor,
              other,
              name,
              type,
              value,
              null,
              true,
              AbsentValue.deadline(state.clock(), millis)));
    }
  }

  private void writeTastes(Entity actor, SaveWriter save) {
    save.actor(actor);
    save.out().natural(state.tieValues().tastes(actor).size());
    for (int taste : state.tieValues().tastes(actor)) {
      save.name(state.tags().name(Math.max(taste, ~taste)));
      save.out().flag(taste >= 0);
    }
  }

  private void readTastes(Entity actor, SaveReader save) {
    ActorTies ownTies = state.tieValues().ownTiesOf(actor);
    ownTies.tastes.clear();
    ownTies.asDeclared = false;
    for (int left = save.in().count(); left > 0; left--) {
      int tag = state.cast().tag(save.name(Renames.Kind.TAG));
      ownTies.tastes.add(save.in().flag() ? tag : ~tag);
    }
  }
}
