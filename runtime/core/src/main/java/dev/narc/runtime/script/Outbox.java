package dev.narc.runtime.script;

import dev.narc.runtime.format.BadFile;
import dev.narc.runtime.script.Notice.Kind;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.SaveReader;
import dev.narc.runtime.state.SaveSection;
import dev.narc.runtime.state.SaveWriter;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The notices that the engine has not read, and the tickets that it may still hand back. */
final class Outbox {
  private final State state;
  private final Deque<Notice> unread = new ArrayDeque<>();

  /** For each open ticket, the run that is speaking or the errand that waits. */
  private final Map<Long, Clock.Timer> holders = new HashMap<>();

  private long serial;

  Outbox(State state) {
    this.state = state;
  }

  /** Returns a number greater than all before it, for a ticket or a run. */
  long nextSerial() {
    return ++serial;
  }

  /** Tells of a new task, or returns false if the engine has left too much unread. */
  boolean start(Task task) {
    if (unread.size() >= Limits.UNREAD) {
      state
          .problems()
          .reportOnce(
              "events were dropped, because the game left the limit of "
                  + Limits.UNREAD
                  + " unread");
      return false;
    }
    unread.add(new Notice(Kind.STARTED, task.time(), task));
    return true;
  }

  /** Tells that a prompt no longer stands. Past the limit, its start may not have been told. */
  void withdraw(Task.Prompt prompt) {
    if (unread.size() < 2 * Limits.UNREAD) {
      unread.add(new Notice(Kind.ENDED, state.clock().now(), prompt));
    }
  }

  /** Keeps a ticket open. */
  void await(Task task, Clock.Timer holder) {
    BadFile.require(holders.put(task.ticket(), holder) == null, "ticket");
  }

  Clock.@Nullable Timer holder(long ticket) {
    return holders.get(ticket);
  }

  /** Closes a ticket. A line's end is told, whatever the limit, if and only if its start was. */
  void close(Task task, Kind how) {
    if (holders.remove(task.ticket()) != null && task instanceof Task.Saying) {
      unread.add(new Notice(how, state.clock().now(), task));
    }
  }

  @Nullable Notice poll() {
    return unread.poll();
  }

  List<Entity> departed() {
    List<Entity> departed = new ArrayList<>();
    for (Notice notice : unread) {
      if (notice.task().actor().isRemoved()) {
        departed.add(notice.task().actor());
      }
    }
    return departed;
  }

  void save(SaveWriter save) {
    save.open(SaveSection.OUTBOX).natural(serial).natural(unread.size());
    for (Notice notice : unread) {
      save.out().choice(notice.kind()).natural(notice.time());
      Task.save(notice.task(), save);
    }
  }

  void restore(SaveReader save) {
    serial = save.open(SaveSection.OUTBOX).natural(Clock.END);
    for (int left = save.in().count(); left > 0; left--) {
      Kind kind = save.in().choice(Kind.values());
      Notice notice = new Notice(kind, save.in().natural(Clock.END), Task.restore(save));
      BadFile.require(
          notice.isStart()
              || notice.task() instanceof Task.Saying
              || (kind == Kind.ENDED && notice.task() instanceof Task.Prompt),
          "event");
      unread.add(notice);
    }
  }

  /** Refuses a save in which a number was handed out that is yet to come. */
  long restoreSerial(long saved) {
    BadFile.require(saved <= serial, "serial number");
    return saved;
  }

  /** Tells an engine that has started afresh of each start that it has missed and will need. */
  void retell(List<Task> restored, List<Task> standing) {
    TreeMap<Long, Task> missed = new TreeMap<>();
    for (Task task : restored) {
      if (holders.containsKey(task.ticket())) {
        missed.put(task.ticket(), task);
      }
    }
    standing.forEach(task -> missed.put(task.ticket(), task));
    unread.forEach(notice -> missed.put(notice.task().ticket(), notice.task()));
    for (Notice notice : unread) {
      if (notice.isStart()) {
        missed.remove(notice.task().ticket());
      }
    }
    while (!missed.isEmpty()) {
      Task last = missed.pollLastEntry().getValue();
      unread.addFirst(new Notice(Kind.RETOLD, last.time(), last));
    }
  }
}
