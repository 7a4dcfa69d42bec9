package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.state.SaveWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something for the engine to do. It refers to nothing in the tables, so it outlives them. */
public sealed interface EngineTask {
  /** Which of the records it is. Its position here is its number in saves. */
  enum Kind {
    ACTION,
    LINE,
    ORDER,
    PROMPT,
    MENU
  }

  Kind kind();

  long ticket();

  /** Returns when it started. */
  long time();

  Entity actor();

  /** Writes what its kind has besides the ticket, the time and the actor. */
  void saveDetails(SaveWriter save);

  /** A line to speak, on a channel unless that is empty. */
  record Saying(long ticket, long time, Entity actor, SpokenLine line, String channel)
      implements EngineTask {
    @Override
    public Kind kind() {
      return Kind.LINE;
    }

    @Override
    public void saveDetails(SaveWriter save) {
      line.save(save.out());
      save.name(channel);
    }
  }

  /** An action, for which the script may wait. */
  record Doing(
      long ticket, long time, Entity actor, String action, ArgumentValues arguments, boolean waits)
      implements EngineTask {
    @Override
    public Kind kind() {
      return Kind.ACTION;
    }

    @Override
    public void saveDetails(SaveWriter save) {
      save.name(action);
      save.tuple(arguments);
      save.out().flag(waits);
    }
  }

  /** Where an idle actor should go, or what it should do there. It replaces the actor's last. */
  record Order(
      long ticket,
      long time,
      Entity actor,
      Verb verb,
      Position position,
      String point,
      String slot,
      String animation)
      implements EngineTask {
    /** What is ordered. Its position here is its number in saves. */
    public enum Verb {
      GO_TO,
      ANIMATE,
      STOP
    }

    @Override
    public Kind kind() {
      return Kind.ORDER;
    }

    @Override
    public void saveDetails(SaveWriter save) {
      save.out().choice(verb);
      save.position(position);
      save.name(point);
      save.name(slot);
      save.name(animation);
    }
  }

  /**
   * What an exchange or a talk has for the player.
   *
   * @param topic the name of that exchange, or of the talk's node, such as {@code inquest.calm}
   * @param picks the fragments on offer in each pick
   */
  record Prompt(
      long ticket,
      long time,
      Entity actor,
      Purpose purpose,
      String topic,
      List<List<SpokenLine>> picks)
      implements EngineTask {
    /** What it is about. Its position here is its number in saves. */
    public enum Purpose {
      REPLY,
      PICKS,
      /** The talk is over, and nothing is asked. */
      FAREWELL
    }

    @Override
    public Kind kind() {
      return Kind.PROMPT;
    }

    @Override
    public void saveDetails(SaveWriter save) {
      save.out().choice(purpose);
      save.name(topic);
      save.out().list(picks, (pick, out) -> out.list(pick, SpokenLine::save));
    }
  }

  /**
   * Replies for the player to choose from. Its actor is whoever is asking.
   *
   * @param last the line that the script said last, if it has said any
   * @param deadline the time at which silence is taken for an answer, or -1
   */
  record Menu(
      long ticket,
      long time,
      Entity actor,
      @Nullable Saying last,
      long deadline,
      List<ListedReply> replies)
      implements EngineTask {
    @Override
    public Kind kind() {
      return Kind.MENU;
    }

    @Override
    public void saveDetails(SaveWriter save) {
      saveOptional(last, save);
      save.out().natural(deadline + 1).list(replies, ListedReply::save);
    }
  }

  static @Nullable Saying restoreSaying(SaveReader save) {
    return save.in().flag() ? (Saying) restore(save, Kind.LINE) : null;
  }

  static void save(EngineTask task, SaveWriter save) {
    save.out().natural(task.ticket()).natural(task.time());
    save.actor(task.actor());
    if (task.actor().isRemoved()) {
      save.out().string(task.actor().name()).string(task.actor().displayName());
    }
    save.out().choice(task.kind());
    task.saveDetails(save);
  }

  static void saveOptional(@Nullable EngineTask task, SaveWriter save) {
    save.out().flag(task != null);
    if (task != null) {
      save(task, save);
    }
  }

  static @Nullable EngineTask restoreOptional(SaveReader save) {
    return save.in().flag() ? restore(save) : null;
  }

  static @Nullable Prompt restorePrompt(SaveReader save) {
    return restoreOptional(save) instanceof Prompt prompt ? prompt : null;
  }

  static EngineTask restore(SaveReader save) {
    return restore(save, null);
  }

  private static EngineTask restore(SaveReader save, @Nullable Kind wanted) {
    Decoder in = save.in();
    long ticket = in.natural(Clock.END);
    long time = in.natural(Clock.END);
    Entity present = save.actor();
    Entity actor = present != null ? present : Entity.departed(in.string(), in.string());
    Kind kind = in.choice(Kind.values());
    BadFile.require(wanted == null || kind == wanted, "event");
    return switch (kind) {
      case MENU ->
          new Menu(
              ticket,
              time,
              actor,
              restoreSaying(save),
              in.natural(2 * Clock.END) - 1,
              in.list(ListedReply::restore));
      case ACTION -> new Doing(ticket, time, actor, save.name(), save.tuple(), in.flag());
      case LINE -> new Saying(ticket, time, actor, SpokenLine.restore(in), save.name());
      case PROMPT ->
          new Prompt(
              ticket,
              time,
              actor,
              in.choice(Prompt.Purpose.values()),
              save.name(),
              in.list(pick -> pick.list(SpokenLine::restore)));
      case ORDER ->
          new Order(
              ticket,
              time,
              actor,
              in.choice(Order.Verb.values()),
              save.position(),
              save.name(),
              save.name(),
              save.name());
    };
  }
}
