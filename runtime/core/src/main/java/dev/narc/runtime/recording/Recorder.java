package dev.narc.runtime.recording;

import dev.narc.runtime.core.script.EngineTask;
import dev.narc.runtime.core.script.TaskNotice;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Records one world. An entry is made by {@link #begin}, then its names and numbers, then {@link
 * #end}.
 */
public final class Recorder {
  /** What parts the replies in the {@link #gist} of a menu. */
  public static final String BETWEEN_LABELS = " / ";

  private static final long LOW_HALF = 0xFFFFFFFFL;

  private final ChunkWriter chunks = new ChunkWriter();
  private final EntryDraft entry = new EntryDraft();

  /** Begins a stretch with a save, and the checksum of the tables that it is played with. */
  public void start(byte[] save, int tables) {
    chunks.beginStretch(save);
    begin(EntryKind.START).number(tables).end();
  }

  /** Returns the chunks since the last time. */
  public byte[] take() {
    return chunks.take();
  }

  public Recorder begin(EntryKind kind) {
    entry.begin(kind);
    return this;
  }

  public Recorder name(String name) {
    entry.add(name);
    return this;
  }

  /** Adds the name of an actor or a place, which is empty for none. */
  public Recorder entity(@Nullable Entity entity) {
    return name(entity == null || entity.isRemoved() ? "" : entity.name());
  }

  public Recorder number(double number) {
    entry.add(number);
    return this;
  }

  public Recorder flag(boolean flag) {
    return number(flag ? 1 : 0);
  }

  /** Adds a long as two numbers, since one cannot hold every long. */
  public Recorder whole(long whole) {
    return number((double) (whole & LOW_HALF)).number((double) (whole >> 32));
  }

  /** Adds two numbers, or three if there is a height. */
  public Recorder position(double x, double y, double height) {
    number(x).number(y);
    return Double.isNaN(height) ? this : number(height);
  }

  public Recorder position(Position at) {
    return position(at.x(), at.y(), at.height());
  }

  /**
   * Adds a value as two names and a number: its type, any text or actor, and any number or flag.
   */
  public Recorder value(Type type, double number, @Nullable Object reference) {
    name(type.name()).number(number);
    return reference instanceof String text ? name(text) : entity((Entity) reference);
  }

  /** Adds who offers a menu, and the id and the label of each reply. */
  public Recorder menu(EngineTask.@Nullable Menu menu) {
    if (menu != null) {
      name(menu.actor().name());
      menu.replies().forEach(reply -> name(reply.id()).name(reply.label().text()));
    }
    return this;
  }

  /** Adds the position of a reply, and its {@link #menu} unless the reply cannot be chosen. */
  public Recorder choice(EngineTask.@Nullable Menu menu, int position) {
    boolean canBeChosen =
        menu != null
            && position >= 0
            && position < menu.replies().size()
            && menu.replies().get(position).available();
    return number(position).menu(canBeChosen ? menu : null);
  }

  public void end() {
    chunks.write(entry);
  }

  /** Records that the game has read an event of a kind. */
  public void eventRead(String kind, TaskNotice notice) {
    EngineTask task = notice.task();
    begin(EntryKind.EVENT_READ)
        .name(kind)
        .name(task.actor().name())
        .name(gist(task, notice.isStart()));
    whole(notice.time()).whole(task.ticket()).end();
  }

  /** Returns what an event is about, in the words of the source, by which a replay is checked. */
  public static String gist(EngineTask task, boolean isStart) {
    if (!isStart) {
      return "";
    }
    return switch (task.kind()) {
      case LINE -> ((EngineTask.Saying) task).line().text();
      case ACTION -> ((EngineTask.Doing) task).action();
      case ORDER -> ((EngineTask.Order) task).point();
      case PROMPT -> ((EngineTask.Prompt) task).topic();
      case MENU -> {
        List<String> labels = new ArrayList<>();
        ((EngineTask.Menu) task).replies().forEach(reply -> labels.add(reply.label().text()));
        yield String.join(BETWEEN_LABELS, labels);
      }
    };
  }
}
