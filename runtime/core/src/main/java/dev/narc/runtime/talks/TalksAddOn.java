package dev.narc.runtime.talks;

import dev.narc.runtime.addon.AddOn;
import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.core.choose.LineChooser;
import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.script.EngineTask;
import dev.narc.runtime.core.script.IncidentKind;
import dev.narc.runtime.core.script.ScriptControl;
import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.SaveWriter;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes the one talk that can be running from node to node. */
public final class TalksAddOn implements AddOn {

  final Layout layout;
  final State state;
  final ScriptControl scriptControl;
  final EyeContact eyeContact;
  @Nullable RunningTalk running;

  private final Dice dice;
  private final Presence presence;
  private final FragmentSpeaker speaker;
  private final Entity player;

  public TalksAddOn(
      Layout layout,
      State state,
      Evaluator evaluator,
      LineChooser lineChooser,
      ScriptControl scriptControl,
      Presence presence) {
    this.layout = layout;
    this.state = state;
    this.scriptControl = scriptControl;
    this.eyeContact = new EyeContact(TalkTable.in(layout), state.clock(), this::stare);
    this.dice = state.dice();
    this.presence = presence;
    this.speaker =
        new FragmentSpeaker(layout, state, evaluator, lineChooser, scriptControl.scriptChooser());
    this.player = state.cast().player();
  }

  /** Returns the picks that the player has been offered, and has not made. */
  public EngineTask.@Nullable Prompt prompt() {
    return running == null ? null : running.prompt;
  }

  /** Starts a talk in place of any other, or returns false if the actor cannot have one. */
  public boolean begin(TalkTable.Talk talk, Entity actor) {
    if (actor == player || actor.isMuted()) {
      return false;
    }
    end();
    resume(new RunningTalk(talk, talk.nodes().get(0), actor, actor.place() == player.place()));
    presence.replan(actor);
    state.history().record(talk.event(), actor, player);
    new Mood(state.values(), actor).set(talk.opening());
    eyeContact.restart(true);
    return true;
  }

  /** Begins a talk with {@code me}, or with {@code you} if {@code me} is the player. */
  @Override
  public void begin(RaisedSignal raised) {
    TalkTable.Talk talk = TalkTable.in(layout).talkOf(raised.signal());
    Entity actor = raised.actor() == player ? raised.target() : raised.actor();
    if (talk != null && actor != null) {
      begin(talk, actor);
    }
  }

  void resume(RunningTalk resumed) {
    running = resumed;
    presence.engage(resumed.actor, 1);
    presence.setTalkingToPlayer(resumed.actor);
  }

  /** Ends the talk, if one is running. */
  public void end() {
    RunningTalk ending = running;
    if (ending != null) {
      running = null;
      presence.engage(ending.actor, -1);
      presence.setTalkingToPlayer(null);
      farewell(ending.actor, ending.node.event(), ending.run, ending.prompt);
    }
  }

  /** Ends what a talk had under way at a node, and tells the engine that it is over. */
  void farewell(
      Entity actor, int node, @Nullable ScriptRun run, EngineTask.@Nullable Prompt prompt) {
    if (run != null) {
      scriptControl.abort(run, IncidentKind.CANCELLED);
    }
    scriptControl.withdraw(prompt);
    scriptControl.prompt(actor, EngineTask.Prompt.Purpose.FAREWELL, node, List.of());
    presence.replan(actor);
    eyeContact.restart(false);
  }

  @Override
  public void dismiss(Entity actor) {
    if (presence.isInTalk(actor)) {
      end();
    }
  }

  public void setLooking(boolean looking) {
    if (looking != eyeContact.looking) {
      eyeContact.looking = looking;
      eyeContact.restart(running != null);
    }
  }

  /**
   * Takes a fragment from each pick of the {@link #prompt}, of which there must be one, or throws
   * and changes nothing.
   */
  public void pick(int[] choices) {
    List<List<SpokenLine>> picks = Objects.requireNonNull(prompt()).picks();
    if (choices.length != picks.size()) {
      throw new IllegalArgumentException(
          "the sentence takes one number for each pick, so "
              + picks.size()
              + " and not "
              + choices.length);
    }
    for (int i = 0; i < choices.length; i++) {
      int last = picks.get(i).size() - 1;
      if (choices[i] < 0 || choices[i] > last) {
        throw new IllegalArgumentException(
            "pick " + i + " goes from 0 to " + last + ", so it has no " + choices[i]);
      }
    }
    Objects.requireNonNull(running).choices = choices.clone();
    state.changes().record();
  }

  @Override
  public boolean goOn() {
    RunningTalk now = running;
    if (now == null) {
      return false;
    } else if (now.actor.isMuted() || (now.together && now.actor.place() != player.place())) {
      end();
    } else if (now.choices != null) {
      speak(now, now.choices);
    } else if (now.run != null || now.prompt != null) {
      return false;
    } else {
      switch (now.next) {
        case REPLY -> reply(now);
        case OFFER -> offer(now);
        case MOVE_ON -> moveOn(now);
      }
    }
    return true;
  }

  /**
   * Nodes that lead to each other with nothing to say would go round for ever, but for the limit.
   */
  private void reply(RunningTalk now) {
    if (state.limits().admit(now.node.event())) {
      now.next = RunningTalk.Next.OFFER;
      dice.nextRequest();
      now.run = scriptControl.answer(raised(now, now.node.event()));
    } else {
      end();
    }
  }

  private void offer(RunningTalk now) {
    dice.nextRequest();
    PickMenu menu = new PickMenu(layout, now.node, dice.luck());
    List<List<SpokenLine>> words = menu.fill(speaker, raised(now, now.node.event()));
    now.next = RunningTalk.Next.MOVE_ON;
    if (!words.isEmpty()) {
      now.menu = menu;
      now.prompt =
          scriptControl.prompt(now.actor, EngineTask.Prompt.Purpose.PICKS, now.node.event(), words);
    }
  }

  private void speak(RunningTalk now, int[] choices) {
    PickMenu menu = Objects.requireNonNull(now.menu);
    EngineTask.Prompt prompt = Objects.requireNonNull(now.prompt);
    Mood mood = new Mood(state.values(), now.actor);
    RaisedSignal raised = raised(now, now.talk.event());
    now.choices = null;
    now.menu = null;
    now.prompt = null;
    scriptControl.withdraw(prompt);
    menu.feelings(choices)
        .forEach((emotion, sum) -> mood.add(emotion, sum * eyeContact.emphasis()));
    SpokenLine sentence = menu.take(choices, prompt.picks(), speaker, raised);
    now.run =
        sentence == null
            ? null
            : scriptControl.recite(raised, now.talk.sentence(), player, sentence);
  }

  private void moveOn(RunningTalk now) {
    if (now.node.next().isEmpty()) {
      end();
      return;
    }
    Mood mood = new Mood(state.values(), now.actor);
    TalkTable.Node nearest = mood.nearest(now.talk, now.node.next());
    scriptControl.trace().report(new NodeChoice(now.talk, mood, now.node, nearest));
    now.node = nearest;
    now.next = RunningTalk.Next.REPLY;
  }

  private RaisedSignal raised(RunningTalk now, int event) {
    return new RaisedSignal(event, now.actor, player, ArgumentValues.NONE);
  }

  private void stare() {
    if (running != null) {
      eyeContact.unsettle(new Mood(state.values(), running.actor));
    }
  }

  @Override
  public List<EngineTask.Prompt> standingTasks() {
    EngineTask.Prompt prompt = prompt();
    return prompt == null ? List.of() : List.of(prompt);
  }

  @Override
  public void write(SaveWriter save) {
    new SavedTalk(this).write(save);
  }

  /** A script that is cut short does not end the talk, or a bark could cost the player a quest. */
  @Override
  public void ended(ScriptRun run) {
    if (running != null && running.run == run) {
      running.run = null;
    }
  }

  @Override
  public void cancel(int event, @Nullable Entity actor) {
    if (running != null
        && running.talk.event() == event
        && (actor == null || actor == running.actor)) {
      end();
    }
  }
}
