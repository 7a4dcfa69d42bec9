package dev.narc.runtime;

import dev.narc.runtime.core.script.ListedReply;
import java.util.Map;

/**
 * One entry of a menu, from {@link Event#replies}, in the language of the moment when it was handed
 * over. It is immutable, and may be kept.
 */
public final class Reply {
  final ListedReply listed;
  private final Line label;

  Reply(World world, ListedReply listed) {
    this.listed = listed;
    this.label = new Line(world, listed.label(), world.state.cast().player().name());
  }

  /** Returns its branch's {@code [id]} in lower case, or else the id of its words. */
  public String id() {
    return listed.id();
  }

  /**
   * Returns what the menu shows: its <code>{&#64;label}</code>, or else the words that the player
   * will say.
   */
  public String label() {
    return label.text();
  }

  /** Returns the label as a line, which has its styles. */
  public Line labelLine() {
    return label;
  }

  /** Returns the <code>{&#64;meta}</code> marks of its words. Their keys are in lower case. */
  public Map<String, String> metadata() {
    return listed.words().metadata();
  }

  /** Whether it can be chosen. One that is marked {@code shown} is listed even when it cannot. */
  public boolean isAvailable() {
    return listed.available();
  }

  /** Whether it has ever been chosen, in this menu or an earlier one. */
  public boolean wasChosen() {
    return listed.chosenBefore();
  }

  @Override
  public String toString() {
    return label();
  }
}
