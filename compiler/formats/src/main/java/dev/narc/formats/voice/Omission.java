package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.Entry;
import java.util.List;

/**
 * The variants of a line that one obstacle keeps out of the booth.
 *
 * @param names those that a game will look for in vain. With too many, it is the id and {@code ~*}.
 */
public record Omission(Entry entry, Obstacle obstacle, List<String> names) {
  /** Whether words will go unheard. */
  public boolean isLoss() {
    return obstacle != Obstacle.NO_WORDS;
  }
}
