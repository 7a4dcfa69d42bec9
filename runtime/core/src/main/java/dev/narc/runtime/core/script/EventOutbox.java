package dev.narc.runtime.core.script;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.script.TaskNotice.Kind;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.state.SaveSection;
import dev.narc.runtime.core.state.SaveWriter;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The notices that the engine has not read, and the tickets that it may still hand back. */
final class EventOutbox {
  private final State state;
  private final Deque<TaskNotice> unread = new ArrayDeque<>();

  /** For each open ticket, the run that is speaking or the pending action that waits. */
  private final Map<Long, Clock.Timer> holders = new HashMap<>();

  /** The bulk of the lines whose starts are unread. */
  private long unreadBulk;

  private long serial;

  EventOutbox(State state) {
    this.state = state;
  }

  /** Returns a number greater than all before it, for a ticket or a run. */
  long nextSerial() {
    return ++serial;
  }

  /** Tells of a new task, or returns false if the engine has left too much unread. */
  boolean start(EngineTask task) {
    if (unread.size() >= Limits.UNREAD || unreadBulk >= Limits.LINE_MEMORY) {
      state
          .problems()
          .reportOnce(
              "events were dropped, because the game left the limit of "
                  + (unread.size() >= Limits.UNREAD ? "" + Limits.UNREAD : "16 MB of lines")
                  + " unread");
      return false;
    }
    add(new TaskNotice(Kind.STARTED, task.time(), task));
    return true;
  }

  private void add(TaskNotice notice) {
    unread.add(notice);
    unreadBulk += bulkOf(notice);
  }

  private static int bulkOf(TaskNotice notice) {
    return notice.kind() == Kind.STARTED && notice.task() instanceof EngineTask.Saying saying
        ? saying.line().bulk()
        : 0;
  }

  /** Tells that a prompt no longer stands. Past the limit, its start may not have been told. */
  void withdraw(EngineTask.Prompt prompt) {
    if (unread.size() < 2 * Limits.UNREAD) {
      unread.add(new TaskNotice(Kind.ENDED, state.clock().now(), prompt));
    }
  }

  /** Keeps a ticket open. */
  void await(EngineTask task, Clock.Timer holder) {
    BadFile.require(holders.put(task.ticket(), holder) == null, "ticket");
  }

  Clock.@Nullable Timer holder(long ticket) {
    return holders.get(ticket);
  }

  /**
   * Closes a ticket. The end of a line or a menu is told, whatever the limit, if and only if its
   * start was.
   */
  void close(EngineTask task, Kind how) {
    if (holders.remove(task.ticket()) != null
        && (task instanceof EngineTask.Saying || task instanceof EngineTask.Menu)) {
      unread.add(new TaskNotice(how, state.clock().now(), task));
    }
  }

  /**
   * Takes back the ticket of a menu that an engine which has started afresh is not to hear of,
   * unless its start is unread.
   */
  void forget(EngineTask menu) {
    for (TaskNotice notice : unread) {
      if (notice.task().ticket() == menu.ticket()) {
        return;
      }
    }
    holders.remove(menu.ticket());
  }

  @Nullable TaskNotice poll() {
    TaskNotice notice = unread.poll();
    if (notice != null) {
      unreadBulk -= bulkOf(notice);
    }
    return notice;
  }

  List<Entity> departed() {
    List<Entity> departed = new ArrayList<>();
    for (TaskNotice notice : unread) {
      if (notice.task().actor().isRemoved()) {
        departed.add(notice.task().actor());
      }
    }
    return departed;
  }

  void save(SaveWriter save) {
    save.open(SaveSection.OUTBOX).natural(serial).natural(unread.size());
    for (TaskNotice notice : unread) {
      save.out().choice(notice.kind()).natural(notice.time());
      EngineTask.save(notice.task(), save);
    }
  }

  void restore(SaveReader save) {
    serial = save.open(SaveSection.OUTBOX).natural(Clock.END);
    for (int left = save.in().count(); left > 0; left--) {
      Kind kind = save.in().choice(Kind.values());
      TaskNotice notice =
          new TaskNotice(kind, save.in().natural(Clock.END), EngineTask.restore(save));
      BadFile.require(
          notice.isStart()
              || notice.task() instanceof EngineTask.Saying
              || notice.task() instanceof EngineTask.Menu
              || (kind == Kind.ENDED && notice.task() instanceof EngineTask.Prompt),
          "event");
      add(notice);
    }
  }

  /** Refuses a save in which a number was handed out that is yet to come. */
  long restoreSerial(long saved) {
    BadFile.require(saved <= serial, "serial number");
    return saved;
  }

  /** Tells an engine that has started afresh of each start that it has missed and will need. */
  void retell(List<EngineTask> restored, List<EngineTask> standing) {
    TreeMap<Long, EngineTask> missed = new TreeMap<>();
    for (EngineTask task : restored) {
      if (holders.containsKey(task.ticket())) {
        missed.put(task.ticket(), task);
      }
    }
    standing.forEach(task -> missed.put(task.ticket(), task));
    unread.forEach(notice -> missed.put(notice.task().ticket(), notice.task()));
    for (TaskNotice notice : unread) {
      if (notice.isStart()) {
        missed.remove(notice.task().ticket());
      }
    }
    while (!missed.isEmpty()) {
      EngineTask last = missed.pollLastEntry().getValue();
      unread.addFirst(new TaskNotice(Kind.RETOLD, last.time(), last));
    }
  }
}
