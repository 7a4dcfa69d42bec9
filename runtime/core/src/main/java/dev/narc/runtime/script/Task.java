package dev.narc.runtime.script;

import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.SaveReader;
import dev.narc.runtime.state.SaveWriter;
import dev.narc.runtime.state.Tuple;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something for the engine to do. It refers to nothing in the tables, so it outlives them. */
public sealed interface Task {
  long ticket();

  /** Returns when it started. */
  long time();

  Entity actor();

  /** A line to speak, on a channel unless that is empty. */
  record Saying(long ticket, long time, Entity actor, Spoken line, String channel)
      implements Task {}

  /** An action, for which the script may wait. */
  record Doing(long ticket, long time, Entity actor, String action, Tuple arguments, boolean waits)
      implements Task {}

  /** Where an idle actor should go, or what it should do there. It replaces the actor's last. */
  record Order(
      long ticket,
      long time,
      Entity actor,
      Kind kind,
      double x,
      double y,
      String point,
      String slot,
      String animation)
      implements Task {
    /** What is ordered. Its position here is its number in saves. */
    public enum Kind {
      GO_TO,
      ANIMATE,
      STOP
    }
  }

  /**
   * What an exchange or a talk has for the player.
   *
   * @param topic the name of that exchange, or of the talk's node, such as {@code inquest.calm}
   * @param picks the fragments on offer in each pick
   */
  record Prompt(
      long ticket, long time, Entity actor, Purpose purpose, String topic, List<List<Spoken>> picks)
      implements Task {
    /** What it is about. Its position here is its number in saves. */
    public enum Purpose {
      REPLY,
      PICKS,
      /** The talk is over, and nothing is asked. */
      FAREWELL
    }
  }

  static void save(Task task, SaveWriter save) {
    save.out().natural(task.ticket()).natural(task.time());
    save.actor(task.actor());
    if (task.actor().isRemoved()) {
      save.out().string(task.actor().name()).string(task.actor().displayName());
    }
    if (task instanceof Doing doing) {
      save.out().natural(0);
      save.name(doing.action);
      save.tuple(doing.arguments);
      save.out().flag(doing.waits);
    } else if (task instanceof Saying saying) {
      saying.line.save(save.out().natural(1));
      save.name(saying.channel);
    } else if (task instanceof Order order) {
      save.out().natural(2).choice(order.kind).number(order.x).number(order.y);
      List.of(order.point, order.slot, order.animation).forEach(save::name);
    } else if (task instanceof Prompt prompt) {
      save.out().natural(3).choice(prompt.purpose);
      save.name(prompt.topic);
      save.out().list(prompt.picks, (pick, out) -> out.list(pick, Spoken::save));
    }
  }

  static void saveOptional(@Nullable Task task, SaveWriter save) {
    save.out().flag(task != null);
    if (task != null) {
      save(task, save);
    }
  }

  static @Nullable Task restoreOptional(SaveReader save) {
    return save.in().flag() ? restore(save) : null;
  }

  static @Nullable Prompt restorePrompt(SaveReader save) {
    return restoreOptional(save) instanceof Prompt prompt ? prompt : null;
  }

  static Task restore(SaveReader save) {
    Decoder in = save.in();
    long ticket = in.natural(Clock.END);
    long time = in.natural(Clock.END);
    Entity present = save.actor();
    Entity actor = present != null ? present : Entity.departed(in.string(), in.string());
    return switch (in.index(4)) {
      case 0 -> new Doing(ticket, time, actor, save.name(), save.tuple(), in.flag());
      case 1 -> new Saying(ticket, time, actor, Spoken.restore(in), save.name());
      case 3 ->
          new Prompt(
              ticket,
              time,
              actor,
              in.choice(Prompt.Purpose.values()),
              save.name(),
              in.list(pick -> pick.list(Spoken::restore)));
      default ->
          new Order(
              ticket,
              time,
              actor,
              in.choice(Order.Kind.values()),
              in.finite(),
              in.finite(),
              save.name(),
              save.name(),
              save.name());
    };
  }
}
