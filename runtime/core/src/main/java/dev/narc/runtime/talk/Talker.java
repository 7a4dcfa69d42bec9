package dev.narc.runtime.talk;

import dev.narc.runtime.addon.AddOn;
import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.script.Booking;
import dev.narc.runtime.script.Fate;
import dev.narc.runtime.script.Run;
import dev.narc.runtime.script.Task;
import dev.narc.runtime.speech.Speech;
import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.state.Dice;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.state.SaveWriter;
import dev.narc.runtime.state.State;
import dev.narc.runtime.state.Tuple;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Talks;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes the one talk that can be running from node to node. */
public final class Talker implements AddOn {

  final Layout layout;
  final State state;
  final Booking booking;
  final Gaze gaze;
  @Nullable Conversation conversation;

  private final Dice dice;
  private final Presence presence;
  private final Voice voice;
  private final Entity player;

  public Talker(
      Layout layout,
      State state,
      Evaluator evaluator,
      Speech speech,
      Booking booking,
      Presence presence) {
    this.layout = layout;
    this.state = state;
    this.booking = booking;
    this.gaze = new Gaze(Talks.in(layout), state.clock(), this::stare);
    this.dice = state.dice();
    this.presence = presence;
    this.voice = new Voice(layout, state, evaluator, speech, booking.contests());
    this.player = state.cast().player();
  }

  /** Returns the picks that the player has been offered, and has not made. */
  public Task.@Nullable Prompt prompt() {
    return conversation == null ? null : conversation.prompt;
  }

  /** Starts a talk in place of any other, or returns false if the actor cannot have one. */
  public boolean begin(Talks.Talk talk, Entity actor) {
    if (actor == player || actor.isMuted()) {
      return false;
    }
    end();
    resume(new Conversation(talk, talk.nodes().get(0), actor, actor.place() == player.place()));
    presence.replan(actor);
    state.history().record(talk.event(), actor, player);
    new Mood(state.values(), actor).set(talk.opening());
    gaze.restart(true);
    return true;
  }

  void resume(Conversation resumed) {
    conversation = resumed;
    presence.engage(resumed.actor, 1);
    presence.setTalkingToPlayer(resumed.actor);
  }

  /** Ends the talk, if one is running. */
  public void end() {
    Conversation ending = conversation;
    if (ending != null) {
      conversation = null;
      presence.engage(ending.actor, -1);
      presence.setTalkingToPlayer(null);
      farewell(ending.actor, ending.node.event(), ending.run, ending.prompt);
    }
  }

  /** Ends what a talk had under way at a node, and tells the engine that it is over. */
  void farewell(Entity actor, int node, @Nullable Run run, Task.@Nullable Prompt prompt) {
    if (run != null) {
      booking.abort(run, Fate.CANCELLED);
    }
    booking.withdraw(prompt);
    booking.prompt(actor, Task.Prompt.Purpose.FAREWELL, node, List.of());
    presence.replan(actor);
    gaze.restart(false);
  }

  @Override
  public void dismiss(Entity actor) {
    if (presence.isInTalk(actor)) {
      end();
    }
  }

  public void setLooking(boolean looking) {
    if (looking != gaze.looking) {
      gaze.looking = looking;
      gaze.restart(conversation != null);
    }
  }

  /**
   * Takes a fragment from each pick of the {@link #prompt}, of which there must be one, or throws
   * and changes nothing.
   */
  public void pick(int[] choices) {
    List<List<Spoken>> picks = Objects.requireNonNull(prompt()).picks();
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
    Objects.requireNonNull(conversation).choices = choices.clone();
    state.changes().record();
  }

  @Override
  public boolean goOn() {
    Conversation now = conversation;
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
  private void reply(Conversation now) {
    if (state.signals().admit(now.node.event())) {
      now.next = Conversation.Next.OFFER;
      dice.nextRequest();
      now.run = booking.answer(occasion(now, now.node.event()));
    } else {
      end();
    }
  }

  private void offer(Conversation now) {
    dice.nextRequest();
    Menu menu = new Menu(layout, now.node, dice.luck());
    List<List<Spoken>> words = menu.fill(voice, occasion(now, now.node.event()));
    now.next = Conversation.Next.MOVE_ON;
    if (!words.isEmpty()) {
      now.menu = menu;
      now.prompt = booking.prompt(now.actor, Task.Prompt.Purpose.PICKS, now.node.event(), words);
    }
  }

  private void speak(Conversation now, int[] choices) {
    Menu menu = Objects.requireNonNull(now.menu);
    Task.Prompt prompt = Objects.requireNonNull(now.prompt);
    Mood mood = new Mood(state.values(), now.actor);
    Occasion occasion = occasion(now, now.talk.event());
    now.choices = null;
    now.menu = null;
    now.prompt = null;
    booking.withdraw(prompt);
    menu.feelings(choices).forEach((emotion, sum) -> mood.add(emotion, sum * gaze.emphasis()));
    Spoken sentence = menu.take(choices, prompt.picks(), voice, occasion);
    now.run =
        sentence == null ? null : booking.recite(occasion, now.talk.sentence(), player, sentence);
  }

  private void moveOn(Conversation now) {
    if (now.node.next().isEmpty()) {
      end();
      return;
    }
    Mood mood = new Mood(state.values(), now.actor);
    Talks.Node nearest = mood.nearest(now.talk, now.node.next());
    booking.trace().report(new NodeChoice(now.talk, mood, now.node, nearest));
    now.node = nearest;
    now.next = Conversation.Next.REPLY;
  }

  private Occasion occasion(Conversation now, int event) {
    return new Occasion(event, now.actor, player, Tuple.NONE);
  }

  private void stare() {
    if (conversation != null) {
      gaze.unsettle(new Mood(state.values(), conversation.actor));
    }
  }

  @Override
  public List<Task.Prompt> standingTasks() {
    Task.Prompt prompt = prompt();
    return prompt == null ? List.of() : List.of(prompt);
  }

  @Override
  public void write(SaveWriter save) {
    new SavedTalk(this).write(save);
  }

  /** A script that is cut short does not end the talk, or a bark could cost the player a quest. */
  @Override
  public void ended(Run run) {
    if (conversation != null && conversation.run == run) {
      conversation.run = null;
    }
  }

  @Override
  public void cancel(int event, @Nullable Entity actor) {
    if (conversation != null
        && conversation.talk.event() == event
        && (actor == null || actor == conversation.actor)) {
      end();
    }
  }
}
