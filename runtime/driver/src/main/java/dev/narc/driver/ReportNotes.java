package dev.narc.driver;

import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.choose.Verdict;
import dev.narc.runtime.core.script.IncidentKind;
import dev.narc.runtime.core.script.RunIncident;
import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.script.SpatialAnswers;
import dev.narc.runtime.core.text.Numbers;
import dev.narc.runtime.explain.ChoiceExplainer;
import dev.narc.runtime.explain.ContestExplainer;
import dev.narc.runtime.scenes.PlacedPoint;
import dev.narc.runtime.scenes.SceneChoice;
import dev.narc.runtime.scenes.SceneVerdict;
import dev.narc.runtime.social.ExchangeObstacle;
import dev.narc.runtime.social.SocialReports;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.social.Volition;
import dev.narc.runtime.talks.Mood;
import dev.narc.runtime.talks.NodeChoice;
import dev.narc.runtime.talks.TalkTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words what the scheduler and the add-ons report: cuts and waits, scenes, exchanges and talks. */
final class ReportNotes {
  private final WorldView view;
  private final EventPrinter events;
  private final WhyLog whyLog;
  private final PlayListener listener;
  private final ChoiceExplainer why;
  private final IncidentExplainer incidents;
  private final BlockExplainer blocked;

  ReportNotes(
      WorldView view,
      EventPrinter events,
      WhyLog whyLog,
      PlayListener listener,
      ChoiceExplainer why,
      Blocks blocks) {
    this.blocked = new BlockExplainer(view, blocks);
    this.view = view;
    this.events = events;
    this.whyLog = whyLog;
    this.listener = listener;
    this.why = why;
    this.incidents = new IncidentExplainer(view.parts(), why);
  }

  /** Any add-on may add a kind of report, so one that has no wording here fails loudly. */
  void note(Trace.Report report) {
    if (report instanceof RunIncident incident) {
      noteIncident(incident.run(), incident.kind(), incident.rival());
    } else if (report instanceof RunIncident.FailedCheck check) {
      incidents.doubt(check.branch(), check.term());
    } else if (report instanceof SpatialAnswers.Unheard unheard) {
      record(List.of(BlockExplainer.unheard(unheard.listener(), unheard.speaker())));
    } else if (report instanceof SceneChoice choice) {
      noteScene(choice);
    } else if (report instanceof SocialReports.Began began) {
      noteExchange(began.volition(), began.outcome());
    } else if (report instanceof SocialReports.Approaching approach) {
      events.noteWalk(
          approach.volition().me().name(), "heads for " + approach.volition().you().name());
    } else if (report instanceof SocialReports.Failed failed) {
      noteFailure(failed.volition(), failed.obstacle());
    } else if (report instanceof SocialReports.KeptApart apart) {
      noteKeptApart(apart.volition(), apart.obstacle());
    } else if (report instanceof SocialReports.Fired fired) {
      noteTrigger(fired);
    } else if (report instanceof NodeChoice choice) {
      noteNode(choice.talk(), choice.mood(), choice.from(), choice.to());
    } else {
      throw new IllegalArgumentException("there is no wording for " + report);
    }
  }

  private void noteIncident(ScriptRun run, IncidentKind kind, @Nullable ScriptRun rival) {
    String reason = incidents.reason(run, kind, rival);
    listener.hindered(run.script().branch(), reason);
    record(List.of(reason));
    String brief = incidents.brief(run, kind, rival);
    if (!brief.isEmpty()) {
      events.note(brief);
    }
  }

  private void noteScene(SceneChoice choice) {
    PlacedPoint point = choice.point();
    List<SceneVerdict> sceneVerdicts = new ContestExplainer(view.parts()).outcome(choice);
    List<Verdict> verdicts = new ArrayList<>();
    sceneVerdicts.forEach(each -> verdicts.add(each.verdict()));
    listener.judged("a scene at " + point.name(), verdicts);
    record(new PointExplainer(view.parts(), why).choice(point, sceneVerdicts));
    if (choice.scene() != null) {
      events.note(why.choice(point.name(), choice.scene().branch()));
    }
    listener.sought(view.parts().state().history().find(point.kind()), null, verdicts);
  }

  private void noteExchange(Volition volition, int outcome) {
    listener.began(volition, outcome);
    VolitionExplainer wants = new VolitionExplainer(view.parts());
    whyLog.startOver();
    record(wants.explain(volition));
    record(blocked.around(volition.me()));
    events.note(
        volition.me().name()
            + " tries "
            + wants.title(volition)
            + (outcome < 0 ? "" : ": " + SocialTable.OUTCOMES.get(outcome)));
  }

  private void noteFailure(Volition volition, ExchangeObstacle obstacle) {
    String title = new VolitionExplainer(view.parts()).title(volition);
    events.note(
        volition.me().name()
            + "'s "
            + title
            + " has no outcome: "
            + VolitionExplainer.reason(obstacle));
  }

  private void noteKeptApart(Volition volition, ExchangeObstacle obstacle) {
    String title = new VolitionExplainer(view.parts()).title(volition);
    record(
        List.of(
            volition.me().name()
                + " does not try "
                + title
                + ": "
                + VolitionExplainer.reason(obstacle)));
  }

  private void noteTrigger(SocialReports.Fired fired) {
    String pair = fired.me().name() + " to " + fired.you().name();
    String about = fired.them() == null ? "" : " about " + fired.them().name();
    events.note("trigger " + why.label(fired.trigger()) + " fires for " + pair + about);
  }

  private void noteNode(TalkTable.Talk talk, Mood mood, TalkTable.Node from, TalkTable.Node to) {
    List<String> feelings = new ArrayList<>();
    for (TalkTable.Feeling feeling : talk.opening()) {
      String emotion = view.layout().names().variables().get(feeling.emotion()).member();
      feelings.add(
          emotion + " " + Numbers.print(mood.values().number(mood.actor(), feeling.emotion())));
    }
    String state =
        mood.actor().name()
            + (feelings.isEmpty() ? " has no mood" : " has " + String.join(", ", feelings));
    List<String> reasons =
        new ArrayList<>(List.of("why after " + view.eventName(from.event()) + ": " + state));
    for (int position : from.next()) {
      TalkTable.Node node = talk.nodes().get(position);
      String sign = node.event() == to.event() ? "+ " : "- ";
      String distance = Numbers.print(Math.sqrt(mood.squaredDistance(talk, node)));
      reasons.add(sign + view.eventName(node.event()) + ": " + distance + " away");
    }
    record(reasons);
    events.note(state);
  }

  private void record(List<String> reasons) {
    whyLog.add(view.world.now(), () -> reasons);
  }
}
