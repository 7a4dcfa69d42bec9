package dev.narc.runtime.core.state;

import dev.narc.runtime.core.patch.StepRef;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.LineRef;
import dev.narc.runtime.core.table.Roles;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * How far a {@code once} script has come, or a follow-up within one. It lasts from the script's
 * start until it has finished, however many runs that takes.
 */
public final class ScriptProgress {
  /** A line of the script that has been started. */
  public static final class StartedLine {
    /**
     * The take, and then the line that each of its calls gave. It is empty if that is not known.
     */
    public List<LineRef> parts = List.of();

    /** Whether it has been spoken to its end. */
    public boolean heard;
  }

  public final int branch;

  /** The steps whose actions have run. */
  public final Set<Integer> doneSteps = new TreeSet<>();

  /**
   * The actions that have run, and that an edit has since moved to another branch of the response.
   */
  final Set<StepRef> doneElsewhere = new LinkedHashSet<>();

  /** The follow-ups marked {@code also} that have run. */
  public final Set<Integer> doneAlso = new TreeSet<>();

  /** By their steps. */
  public final Map<Integer, StartedLine> lines = new TreeMap<>();

  /** Those of its follow-ups that are not {@code once} themselves, by their branches. */
  final Map<Integer, ScriptProgress> followUps = new TreeMap<>();

  final List<EarlierFact> earlierFacts = new ArrayList<>();

  /** The earlier values of variables and strands that the tables lack. */
  final List<AbsentValue> absentFacts = new ArrayList<>();

  /** Whether a line or an action of it has ever started. Until then it is not worth keeping. */
  public boolean started;

  /**
   * Whether it had done things before its progress was kept, so that what they overwrote is not
   * known.
   */
  public boolean writesUnknown;

  public boolean running;

  /** The serial number of its last run. */
  public long run;

  /** While it runs, the progress of the branch that it follows up. */
  public @Nullable ScriptProgress enclosing;

  /** The follow-up that it had gone on to, or -1. */
  public int followUp = -1;

  /** Whether it had come to a menu of its follow-ups, and gone on to none of them. */
  public boolean atMenu;

  /** Who was {@code me} for that follow-up or that menu. */
  public @Nullable Entity followUpFor;

  /** When it was broken off after it had spoken, unless it has spoken since. */
  public long stoppedAt = Clock.NEVER;

  /**
   * The world, or the actor for whom it is {@code once each}. It is null in a follow-up that is not
   * {@code once} itself.
   */
  @Nullable Entity holder;

  boolean closedInTrial;

  // The signal and the roles of its last run.
  int signal = -1;
  @Nullable Entity raisedOn;
  @Nullable Entity me;
  @Nullable Entity you;
  ArgumentValues arguments = ArgumentValues.NONE;

  ScriptProgress(int branch) {
    this.branch = branch;
  }

  /** Notes the roles of a new run. With other ones than before, it must begin from its start. */
  public void castAs(RaisedSignal raised, Entity chosenFor) {
    if (!hasRoles(chosenFor, raised.target(), raised.arguments())) {
      followUp = -1;
      atMenu = false;
      followUpFor = null;
      stoppedAt = Clock.NEVER;
      // The take will do for anyone, but the concepts that it called were chosen for the old roles.
      for (StartedLine line : lines.values()) {
        line.parts = line.parts.subList(0, Math.min(1, line.parts.size()));
      }
    }
    signal = raised.signal();
    raisedOn = raised.actor();
    me = chosenFor;
    you = raised.target();
    arguments = raised.arguments().copy();
  }

  /**
   * Whether the action at a step of a running branch has run, there or where it stood before an
   * edit.
   */
  public boolean isDone(int step) {
    boolean done = doneSteps.contains(step);
    for (ScriptProgress at = this; at != null; at = at.enclosing) {
      done |= !at.doneElsewhere.isEmpty() && at.doneElsewhere.contains(new StepRef(branch, step));
    }
    return done;
  }

  /** Notes that it goes on to a follow-up. The outcome may have been given since it was cast. */
  public void goOnTo(int next, Entity nextFor, ArgumentValues presentArguments) {
    followUp = next;
    atMenu = false;
    followUpFor = nextFor;
    arguments = presentArguments.copy();
  }

  /** Whether its last run was between two actors. */
  public boolean isBetween(Entity one, Entity other) {
    return me == one && you == other;
  }

  /** Returns the progress of those of its follow-ups that are not {@code once} themselves. */
  public Collection<ScriptProgress> followUps() {
    return followUps.values();
  }

  public @Nullable Entity me() {
    return Entity.present(me);
  }

  public @Nullable Entity you() {
    return Entity.present(you);
  }

  /** Whether it has had a run. */
  public boolean isCast() {
    return signal >= 0;
  }

  /** Whether its last run had the same actors in its roles, and the same outcome. */
  public boolean hasRoles(
      @Nullable Entity newMe, @Nullable Entity newYou, ArgumentValues newArguments) {
    boolean same = Entity.present(me) == newMe && Entity.present(you) == newYou;
    for (int slot = 0; slot < newArguments.parameters().size(); slot++) {
      Declarations.Parameter parameter = newArguments.parameters().get(slot);
      int old = arguments.find(parameter.name(), parameter.type());
      same &= arguments.actor(old) == newArguments.actor(slot);
      same &=
          !parameter.equals(Roles.OUTCOME_ARGUMENT)
              || arguments.text(old).equals(newArguments.text(slot));
    }
    return same;
  }

  /** Whether its last run answered a signal: on that actor, or with null on any. */
  boolean answered(int aSignal, @Nullable Entity actor) {
    return signal == aSignal && (actor == null || actor == raisedOn);
  }

  public boolean hasOwnWrites() {
    return !earlierFacts.isEmpty();
  }

  /** Hides what it has itself written from every condition, or if that is hidden shows it again. */
  public void toggleOwnWrites() {
    for (int i = 0; i < earlierFacts.size(); i++) {
      EarlierFact fact = earlierFacts.get(i);
      if (!fact.forgottenInTrial) {
        fact.store.swap(fact);
      }
    }
  }

  @Nullable EarlierFact find(
      EarlierFact.Store store, @Nullable Entity holder, int key, @Nullable Entity other) {
    for (EarlierFact fact : earlierFacts) {
      if (fact.is(store, holder, key, other)) {
        return fact;
      }
    }
    return null;
  }
}
