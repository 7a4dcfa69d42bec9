package dev.narc.runtime.explain;

import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.choose.Verdict;
import dev.narc.runtime.core.choose.Verdict.Result;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.scenes.PlacedPoint;
import dev.narc.runtime.scenes.PointTable;
import dev.narc.runtime.scenes.SceneChoice;
import dev.narc.runtime.scenes.SceneVerdict;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds why each branch in a contest of scripts won or lost, by judging them all. */
public record ContestExplainer(WorldParts parts) {
  /** Judges branches under the roles of the contest in hand, as follow-ups if there is a parent. */
  public List<Verdict> verdictsOn(List<Integer> branches, @Nullable ScriptProgress parent) {
    List<Verdict> verdicts = new ArrayList<>();
    for (int branch : branches) {
      verdicts.add(parts.scheduler().scriptControl().scriptChooser().verdict(branch, parent));
    }
    return verdicts;
  }

  /** Judges branches that are marked {@code also}, of which each that fits will run. */
  public List<Verdict> verdictsOnAlso(List<Integer> branches) {
    List<Verdict> verdicts = verdictsOn(branches, null);
    verdicts.replaceAll(each -> each.result() == Result.OUTRANKED ? each.as(Result.ALSO, 0) : each);
    return verdicts;
  }

  /** Judges those that competed. The parameters are those of {@link Trace#contestDecided}. */
  public List<Verdict> outcome(
      RaisedSignal raised, int parent, @Nullable ScriptProgress progress, int winner) {
    Layout layout = parts.layout();
    int contest = parent < 0 ? raised.signal() : layout.scripts().of(parent).followUps();
    List<Verdict> verdicts = verdictsOn(layout.entrants(contest), progress);
    int offered = Integer.MAX_VALUE;
    for (Verdict each : winner == Trace.MENU ? verdicts : List.<Verdict>of()) {
      offered = isFittingReply(each) ? Math.min(offered, priority(each)) : offered;
    }
    for (int i = 0; i < verdicts.size(); i++) {
      Verdict each = verdicts.get(i);
      if (each.branch() == winner) {
        verdicts.set(i, each.as(Result.CHOSEN, 0));
      } else if (isFittingReply(each) && priority(each) == offered) {
        verdicts.set(i, each.as(Result.OFFERED, 0));
      }
    }
    return verdicts;
  }

  /** Judges the scenes of a point at which one has just been sought. */
  public List<SceneVerdict> outcome(SceneChoice choice) {
    PointTable.Scene chosen = choice.scene();
    List<SceneVerdict> verdicts = new ArrayList<>();
    for (SceneVerdict each : parts.addOns().openScenes().explain(choice.point())) {
      boolean isChosen = chosen != null && each.scene().branch() == chosen.branch();
      verdicts.add(
          isChosen
              ? new SceneVerdict(each.scene(), each.verdict().as(Result.CHOSEN, 0), each.cast())
              : each);
    }
    return verdicts;
  }

  /** Returns what a contest is for: a signal, or the point whose scene is being played. */
  public String subject(RaisedSignal raised) {
    return raised.group() instanceof PlacedPoint point
        ? point.name()
        : parts.state().history().name(raised.signal());
  }

  /** Returns a title such as {@code hurt on finn}. */
  public String title(RaisedSignal raised, Entity me, int parent, ChoiceExplainer why) {
    return subject(raised)
        + " on "
        + me.name()
        + (parent < 0 ? "" : ", following " + why.label(parent));
  }

  private boolean isFittingReply(Verdict verdict) {
    return verdict.result() == Result.OUTRANKED
        && parts.layout().scripts().isReply(verdict.branch());
  }

  private int priority(Verdict verdict) {
    return parts.layout().branches().options(verdict.branch()).priority();
  }
}
