package dev.narc.runtime.explain;

import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.choose.LineDraft;
import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.choose.Verdict;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.scenes.SceneChoice;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the reasons for a world's latest choice of a concept's branch, a script or a scene. */
public final class LastChoice implements Trace {
  private final WorldParts parts;
  private final ChoiceExplainer why;
  private final ContestExplainer contests;
  private final ConceptExplainer concepts = new ConceptExplainer();

  /** The verdicts on the {@code also} branches of the contest in hand. */
  private List<Verdict> also = List.of();

  private String title = "";
  private List<Verdict> verdicts = List.of();

  /** It is worded on demand, and only once, since an overlay asks in every frame. */
  private @Nullable String text = "";

  /** Begins to follow a world's choices. */
  public LastChoice(WorldParts parts) {
    this.parts = parts;
    this.why = new ChoiceExplainer(parts.layout(), new CodePrinter(parts.layout()));
    this.contests = new ContestExplainer(parts);
    parts.lineChooser().setTrace(new HarmlessTrace(this, parts));
  }

  /**
   * Returns a line for the choice and one for each branch, or empty text if there has been none.
   */
  public String text() {
    if (text == null) {
      text = String.join("\n", why.describe(title, verdicts));
    }
    return text;
  }

  private void keep(String newTitle, List<Verdict> newVerdicts) {
    title = newTitle;
    verdicts = newVerdicts;
    text = null;
  }

  @Override
  public void conceptOpened(int concept, int depth) {
    concepts.open(parts, concept, depth);
  }

  @Override
  public void conceptDecided(int winner) {
    concepts.decide(winner);
  }

  /** A script's line may call concepts, which must not hide why the script was chosen. */
  @Override
  public void lineComposed(LineDraft said) {
    List<ConceptExplainer.Choice> choices = concepts.take();
    if (!choices.isEmpty() && (said.size() == 0 || said.part(0).concept() >= 0)) {
      keep(parts.state().history().name(choices.get(0).concept()), choices.get(0).verdicts());
    }
  }

  @Override
  public void contestOpened(List<Integer> branches) {
    also = contests.verdictsOnAlso(branches);
  }

  @Override
  public void contestDecided(
      RaisedSignal raised, Entity me, int parent, @Nullable ScriptProgress progress, int winner) {
    List<Verdict> all = new ArrayList<>(also);
    all.addAll(contests.outcome(raised, parent, progress, winner));
    keep(contests.title(raised, me, parent, why), all);
  }

  @Override
  public void menuDecided(
      RaisedSignal raised, Entity me, int parent, @Nullable ScriptProgress progress, int winner) {
    keep(
        contests.title(raised, me, parent, why),
        contests.outcome(raised, parent, progress, winner));
  }

  @Override
  public void report(Report report) {
    if (report instanceof SceneChoice choice) {
      List<Verdict> all = new ArrayList<>();
      contests.outcome(choice).forEach(each -> all.add(each.verdict()));
      keep("a scene at " + choice.point().name(), all);
    }
  }
}
