package dev.narc.cli.replay;

import dev.narc.driver.PlayListener;
import dev.narc.driver.Spectator;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Exchange;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Outcome;
import dev.narc.runtime.Signal;
import dev.narc.runtime.World;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.recording.Entry;
import dev.narc.runtime.recording.EntryKind;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays the game's part for one world, by the calls of one stretch of a recording. */
final class RecordedGame {
  final World world;
  final Spectator spectator;
  final RecordedAnswers answers;
  final ReplayCheck check;

  private final Inspector inspector;
  private final RecordedNames names;
  private final EditedTasks tasks;
  private final EditedMenus menus;
  private final Consumer<String> warn;

  /** Whether any of the stretch has been played with other tables than the game's. */
  private boolean isEdited;

  RecordedGame(World world, PlayListener listener, Consumer<String> warn) {
    this.world = world;
    this.warn = warn;
    this.inspector = new Inspector(world);
    this.spectator = new Spectator(world, listener);
    this.names = new RecordedNames(world);
    this.answers = new RecordedAnswers(names, warn);
    this.check = new ReplayCheck(names);
    this.tasks = new EditedTasks(world, names);
    this.menus = new EditedMenus(spectator, warn);
  }

  boolean isEdited() {
    return isEdited;
  }

  /**
   * Whether the game's tickets are no longer the replay's. Until then even an edited replay makes
   * each call just as the game did, so that it adds no difference of its own.
   */
  private boolean hasOtherTickets() {
    return isEdited && check.hasDeparted();
  }

  /** Says whether the world's present tables are those that the game had. */
  void setTablesMatch(boolean match) {
    names.areOld = !match;
    isEdited |= !match;
  }

  /** Notes an event of the replay. */
  void told(Event event) {
    check.told(event);
    tasks.told(event);
  }

  /** Notes an event that the game read. */
  void read(Entry event) {
    tasks.read(event);
    menus.read(event);
  }

  void advance(long millis) {
    if (hasOtherTickets()) {
      attempt(menus::answer);
      attempt(tasks::finishUnknown);
    }
    attempt(() -> world.advance(millis));
  }

  void end() {
    menus.giveUpAll();
  }

  /** Makes any call but those that pass time, or need tables or packs. */
  void make(Entry call) {
    try {
      attempt(() -> dispatch(call));
    } catch (IllegalArgumentException | IllegalStateException e) {
      spectator.resume();
      // Until the replay departs, a call that is refused was refused in the game too.
      if (check.hasDeparted()) {
        String words =
            CallWording.of(call)
                .map(each -> "`" + each.substring(CallWording.PREFIX.length()) + "`")
                .orElse("call");
        warn.accept("the game's " + words + " no longer makes sense: " + e.getMessage());
      }
    }
  }

  /** Goes on after an answer that threw, as the game must have done. */
  void attempt(Runnable call) {
    try {
      call.run();
    } catch (RecordedAnswers.GameFailure e) {
      spectator.resume();
    }
  }

  private void dispatch(Entry call) {
    switch (call.kind()) {
      case POLL -> spectator.poll();
      case FINISH -> finish(call.whole(0));
      case SET_TIMING -> world.setEngineTiming(call.flag(0));
      case SAY -> say(call);
      case PEEK ->
          spectator.unwatched(
              () ->
                  world.peek(first(call), world.concept(names.event(call.name(2))), second(call)));
      case RAISE -> raise(call);
      case PEEK_SIGNAL -> spectator.unwatched(() -> signal(call).peek(first(call), second(call)));
      case CHOOSE, DISMISS -> answerMenu(call);
      case LIST_EXCHANGES -> world.controls().exchangesWith(first(call));
      case START_EXCHANGE -> exchange(call).start(first(call), names.actor(call.name(1)));
      case REPLY -> world.controls().reply(Outcome.valueOf(call.name(0)));
      case START_TALK -> world.controls().startTalk(first(call), names.event(call.name(1)));
      case PICK ->
          world.controls().pick(call.numbers().stream().mapToInt(Double::intValue).toArray());
      case SET_LOOKING -> world.controls().setLooking(call.flag(0));
      case END_TALK -> world.controls().endTalk();
      case ANSWER -> answers.answerQuery(world, call.name(0));
      case SET_CAN_HEAR -> answers.answerHearing(world, call.flag(0));
      case SET_CAN_REACH -> answers.answerReach(world, call.flag(0));
      case ANSWERS_CHANGED -> world.answersChanged();
      case SET_LANGUAGE -> world.setLanguage(call.name(0));
      default -> new FactCalls(world, names).make(call);
    }
  }

  private Actor first(Entry call) {
    return names.actor(call.name(0));
  }

  private @Nullable Actor second(Entry call) {
    return names.actorOrNobody(call.name(1));
  }

  private void finish(long ticket) {
    long counterpart = tasks.counterpart(ticket);
    tasks.finish(hasOtherTickets() ? counterpart : ticket);
  }

  private void say(Entry call) {
    String name = names.event(call.name(2));
    int concept = inspector.parts().state().history().find(Caseless.fold(name));
    spectator.forgetReasons();
    if (concept >= 0 && concept < inspector.parts().layout().names().concepts()) {
      check.gave(spectator.say(first(call), concept, second(call)));
    } else {
      world.say(first(call), world.concept(name), second(call));
    }
  }

  private void raise(Entry call) {
    spectator.forgetReasons();
    signal(call).raiseOn(first(call), second(call));
  }

  private Signal signal(Entry call) {
    Signal signal = world.signal(names.event(call.name(2)));
    for (Map.Entry<String, RecordedValue> argument : RecordedValue.argumentsOf(call)) {
      String parameter = argument.getKey();
      RecordedValue value = argument.getValue();
      signal =
          switch (value.type()) {
            case NUMBER -> signal.with(parameter, value.number());
            case BOOL -> signal.with(parameter, value.number() != 0);
            case TEXT -> signal.with(parameter, value.text());
            default -> signal.with(parameter, names.actorOrNobody(value.text()));
          };
    }
    return signal;
  }

  private void answerMenu(Entry call) {
    spectator.forgetReasons();
    if (hasOtherTickets() || (isEdited && menus.hasChanged(call))) {
      menus.add(call);
      menus.answer();
    } else if (call.kind() == EntryKind.CHOOSE) {
      world.choose(call.whole(0), (int) call.number(2));
    } else {
      world.dismiss(call.whole(0));
    }
  }

  private Exchange exchange(Entry call) {
    String name = names.event(call.name(2));
    if (!call.flag(0)) {
      return world.exchange(name);
    }
    return call.name(3).isEmpty()
        ? inspector.aboutDeparted(name)
        : world.exchange(name).about(names.actor(call.name(3)));
  }
}
