package dev.narc.compiler.since;

import dev.narc.runtime.core.patch.BranchCounterpart;
import dev.narc.runtime.core.patch.Fingerprinter;
import dev.narc.runtime.core.patch.StepMap;
import dev.narc.runtime.core.patch.StepMap.Stop;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.Script.Kind;
import dev.narc.runtime.core.table.Script.Step;
import dev.narc.runtime.social.SocialTable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds why a shipped script, saved at any of the places where it can wait, could not go on. */
final class ScriptBreaks {
  private final ReleasePair releases;
  private final Layout shipped;
  private final Layout now;
  private final Fingerprinter before;
  private final List<BranchCounterpart> counterparts;
  private final Map<String, Integer> eventsNow;

  ScriptBreaks(ReleasePair releases, Fingerprinter before, List<BranchCounterpart> counterparts) {
    this.releases = releases;
    this.shipped = releases.shipped();
    this.now = releases.now();
    this.before = before;
    this.counterparts = counterparts;
    this.eventsNow = ReleasePair.eventNumbers(now);
  }

  /** Returns why a saved script could not go on, or null if it can or has nothing to lose. */
  @Nullable String reason(int row) {
    List<Step> steps = shipped.scripts().of(row).steps();
    boolean isHeld =
        shipped.scripts().parent(row) < 0
            && before.eventsOf(row).stream()
                .anyMatch(event -> SocialTable.in(shipped).exchangeOf(event) != null);
    boolean waitsAtEnd =
        isHeld || leadsToMenu(row) || steps.stream().anyMatch(this::outlastsItsStep);
    BranchCounterpart script = counterparts.get(row);
    StepMap map = script.steps();
    if (script.wasLoneLine() || !(waitsAtEnd || steps.stream().anyMatch(this::takesTime))) {
      return null;
    } else if (map == null) {
      return "it is gone";
    } else if (!hasSameParents(row)) {
      return "it follows up something else now";
    } else if (!before.eventsOf(row).stream().allMatch(this::hasSameParameters)) {
      return "its signal is gone, or has a parameter of another type";
    }
    boolean linesUp =
        !waitsAtEnd
            || map.linesUp(steps.size(), Stop.AT_END, map.position(steps.size(), Stop.AT_END, ""));
    for (int step = 0; step < steps.size(); step++) {
      linesUp &= linesUp(steps.get(step), step, map, now.scripts().of(script.row()).steps());
    }
    return linesUp ? null : "its steps no longer line up";
  }

  /** Whether any follow-up of a script is a reply, so that it can wait at its end for an answer. */
  private boolean leadsToMenu(int row) {
    int contest = shipped.scripts().of(row).followUps();
    return contest >= 0
        && Arrays.stream(shipped.scripts().inMenu(contest)).anyMatch(shipped.scripts()::isReply);
  }

  private boolean takesTime(Step step) {
    return step.kind() == Kind.WAIT || (step.kind() == Kind.SPEAK && !isWordless(step.pool()));
  }

  /** Whether each take of a pool is a reply that has only a label. */
  private boolean isWordless(int pool) {
    return pool >= 0
        && IntStream.range(
                shipped.branches().firstLine(pool), shipped.branches().firstLine(pool + 1))
            .allMatch(
                line ->
                    shipped.lines().marks(line).label() >= 0
                        && shipped.lines().text(line).isEmpty());
  }

  /** Whether a step is an action that is delayed, or that the game must finish. */
  private boolean outlastsItsStep(Step step) {
    Code code = shipped.code();
    return step.kind() == Kind.ACT
        && (step.millis() > 0
            || (code.op(step.node()) == Op.PERFORM
                && shipped.names().actions().get(code.operand(step.node(), 0)).waits()));
  }

  private boolean hasSameParents(int row) {
    int parent = shipped.scripts().parent(row);
    int parentNow = now.scripts().parent(counterparts.get(row).row());
    return parent < 0
        ? parentNow < 0
        : parentNow >= 0 && counterparts.get(parent).row() == parentNow && hasSameParents(parent);
  }

  private boolean hasSameParameters(int event) {
    int eventNow = releases.eventNow(event, eventsNow);
    return eventNow >= 0
        && shipped.names().events().get(event).parameters().stream()
            .noneMatch(
                was ->
                    now.names().events().get(eventNow).parameters().stream()
                        .anyMatch(is -> is.name().equals(was.name()) && is.type() != was.type()));
  }

  private boolean linesUp(Step step, int position, StepMap map, List<Step> stepsNow) {
    return switch (step.kind()) {
      case SPEAK -> {
        String id =
            step.pool() < 0
                ? ""
                : shipped.lineId(step.pool(), shipped.branches().firstLine(step.pool()));
        int at = map.position(position, Stop.AT_LINE, id);
        yield map.linesUp(position, Stop.AT_LINE, at)
            && at < stepsNow.size()
            && stepsNow.get(at).kind() == Kind.SPEAK
            && hasSameSpeaker(step.pool(), stepsNow.get(at).pool());
      }
      case WAIT ->
          map.linesUp(
              position + 1, Stop.AFTER_WAIT, map.position(position + 1, Stop.AFTER_WAIT, ""));
      case ACT -> !outlastsItsStep(step) || map.actionUnderWay(position, step.millis() > 0, 0) >= 0;
      case AS, GO -> true;
    };
  }

  /** A pool's name is a digest of its speaker. The player's sentence in a talk has no pool. */
  private boolean hasSameSpeaker(int pool, int poolNow) {
    return pool < 0
        || poolNow < 0
        || now.renames().current(shipped.identities().name(pool)) == now.identities().name(poolNow);
  }
}
