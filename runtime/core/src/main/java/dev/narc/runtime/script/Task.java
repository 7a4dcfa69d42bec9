package dev.narc.runtime.script;

import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.SaveReader;
import dev.narc.runtime.state.SaveWriter;
import dev.narc.runtime.state.Tuple;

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

  static void save(Task task, SaveWriter save) {
    save.out().natural(task.ticket()).natural(task.time());
    save.actor(task.actor());
    if (task.actor().isRemoved()) {
      save.out().string(task.actor().name()).string(task.actor().displayName());
    }
    save.out().flag(task instanceof Saying);
    if (task instanceof Saying saying) {
      saying.line.save(save.out());
      save.name(saying.channel);
    } else if (task instanceof Doing doing) {
      save.name(doing.action);
      save.tuple(doing.arguments);
      save.out().flag(doing.waits);
    }
  }

  static Task restore(SaveReader save) {
    Decoder in = save.in();
    long ticket = in.natural(Clock.END);
    long time = in.natural(Clock.END);
    Entity present = save.actor();
    Entity actor = present != null ? present : Entity.departed(in.string(), in.string());
    return in.flag()
        ? new Saying(ticket, time, actor, Spoken.restore(in), save.name())
        : new Doing(ticket, time, actor, save.name(), save.tuple(), in.flag());
  }
}
