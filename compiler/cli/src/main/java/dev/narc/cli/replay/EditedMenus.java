package dev.narc.cli.replay;

import dev.narc.driver.Spectator;
import dev.narc.runtime.Event;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.World;
import dev.narc.runtime.core.script.EngineTask;
import dev.narc.runtime.core.script.ListedReply;
import dev.narc.runtime.explain.CodePrinter;
import dev.narc.runtime.recording.Entry;
import dev.narc.runtime.recording.EntryKind;
import dev.narc.runtime.recording.Recorder;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Answers menus as the player did, after an edit that may have moved, reworded or removed replies.
 */
final class EditedMenus {
  /** A longer line makes its menu later, so an answer waits for so many milliseconds. */
  private static final long PATIENCE = 10_000;

  /**
   * What the player did at a menu.
   *
   * @param position -1 if it was dismissed
   */
  record Answer(long ticket, long time, List<String> ids, List<String> labels, int position) {
    /** Reads a call that answers a menu, unless it was too late or named no reply. */
    static Optional<Answer> of(Entry call, long time) {
      List<String> ids = everyOtherName(call, 1);
      boolean dismisses = call.kind() == EntryKind.DISMISS;
      int position = dismisses ? -1 : (int) call.number(2);
      return ids.isEmpty() || (!dismisses && (position < 0 || position >= ids.size()))
          ? Optional.empty()
          : Optional.of(new Answer(call.whole(0), time, ids, everyOtherName(call, 2), position));
    }

    private static List<String> everyOtherName(Entry call, int first) {
      return IntStream.range(0, call.names().size() / 2)
          .mapToObj(i -> call.name(first + 2 * i))
          .toList();
    }

    String label() {
      return labels.get(position);
    }

    boolean sharesAReplyWith(EngineTask.Menu menu) {
      return menu.replies().stream()
          .anyMatch(reply -> ids.contains(reply.id()) || labels.contains(reply.label().text()));
    }
  }

  private final Spectator spectator;
  private final World world;
  private final Consumer<String> warn;
  private final Queue<Answer> waiting = new ArrayDeque<>();

  /** The labels of the menu that the game has open, as its event words them. */
  private String openInGame = "";

  EditedMenus(Spectator spectator, Consumer<String> warn) {
    this.spectator = spectator;
    this.world = spectator.world();
    this.warn = warn;
  }

  /** Notes an event that the game read. */
  void read(Entry event) {
    switch (event.name(0)) {
      case "MENU_OFFERED" -> openInGame = event.name(2);
      case "MENU_CLOSED" -> openInGame = "";
      default -> {}
    }
  }

  /** Whether the player chose a reply that its ticket and its position no longer give. */
  boolean hasChanged(Entry call) {
    Answer answer = Answer.of(call, world.now()).orElse(null);
    if (answer == null || answer.position() < 0) {
      return false;
    }
    EngineTask.Menu menu = menuOf(answer.ticket());
    return menu == null
        || !menu.replies().stream()
            .map(reply -> reply.label().text())
            .toList()
            .equals(answer.labels())
        || !menu.replies().get(answer.position()).available();
  }

  private EngineTask.@Nullable Menu menuOf(long ticket) {
    return new Inspector(world).parts().scheduler().menuOf(ticket);
  }

  void add(Entry call) {
    openInGame = "";
    Answer.of(call, world.now()).ifPresent(waiting::add);
  }

  /** Answers any open menu, and gives up an answer whose menu has not come in time. */
  void answer() {
    Answer answer = waiting.peek();
    if (answer == null) {
      return;
    }
    // A menu that was offered before the recording began has kept its ticket.
    long ticket =
        spectator.prompts().stream()
            .filter(prompt -> prompt.kind() == Event.Kind.MENU_OFFERED)
            .mapToLong(Event::ticket)
            .findFirst()
            .orElse(answer.ticket());
    EngineTask.Menu menu = menuOf(ticket);
    if (menu != null && waiting.stream().anyMatch(each -> each.sharesAReplyWith(menu))) {
      while (!waiting.element().sharesAReplyWith(menu)) {
        giveUp(waiting.remove());
      }
      give(waiting.remove(), menu);
    } else if (menu != null && !isOpenInGame(menu)) {
      give(waiting.remove(), menu);
    } else if (world.now() - answer.time() > PATIENCE) {
      giveUp(waiting.remove());
    }
  }

  /** Whether the player has a menu like this before them, and so has yet to answer it. */
  private boolean isOpenInGame(EngineTask.Menu menu) {
    String between = Recorder.BETWEEN_LABELS;
    return menu.replies().stream()
        .anyMatch(
            reply ->
                (between + openInGame + between)
                    .contains(between + reply.label().text() + between));
  }

  void giveUpAll() {
    while (!waiting.isEmpty()) {
      giveUp(waiting.remove());
    }
  }

  private void giveUp(Answer answer) {
    if (answer.position() >= 0) {
      warn.accept(
          "the player chose " + CodePrinter.quote(answer.label()) + ", but now no menu comes");
    }
  }

  private void give(Answer answer, EngineTask.Menu menu) {
    int position = answer.position() < 0 ? -1 : find(answer, menu.replies());
    if (position >= 0 && menu.replies().get(position).available()) {
      world.choose(menu.ticket(), position);
      return;
    }
    if (answer.position() >= 0) {
      String trouble = position < 0 ? "is no longer offered" : "cannot now be chosen";
      warn.accept(
          "the player chose "
              + CodePrinter.quote(answer.label())
              + ", which "
              + trouble
              + ", so the menu is dismissed");
    }
    world.dismiss(menu.ticket());
  }

  /**
   * Goes by id, then by label, and then takes a reply for reworded if it alone is new in its place.
   */
  private int find(Answer answer, List<ListedReply> replies) {
    List<String> ids = replies.stream().map(ListedReply::id).toList();
    int position = ids.indexOf(answer.ids().get(answer.position()));
    if (position < 0) {
      position =
          replies.stream().map(reply -> reply.label().text()).toList().indexOf(answer.label());
    }
    boolean isReworded =
        position < 0
            && ids.size() == answer.ids().size()
            && IntStream.range(0, ids.size())
                .allMatch(i -> i == answer.position() || ids.get(i).equals(answer.ids().get(i)));
    if (isReworded) {
      position = answer.position();
      warn.accept(
          "the player chose "
              + CodePrinter.quote(answer.label())
              + ", in whose place the replay takes "
              + CodePrinter.quote(replies.get(position).label().text()));
    }
    return position;
  }
}
