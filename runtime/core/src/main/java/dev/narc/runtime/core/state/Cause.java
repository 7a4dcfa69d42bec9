package dev.narc.runtime.core.state;

import org.jspecify.annotations.Nullable;

/**
 * A signal that has led to others, in a chain with those that led to it. No signal is in a chain
 * twice, so one that is found among its own causes is part of a loop, and that link stands for the
 * loop however often it goes round.
 */
public final class Cause {
  final int signal;
  final @Nullable Cause earlier;

  /** Whether its loop has passed a limit, so that nothing that it led to may raise it again. */
  boolean stopped;

  Cause(int signal, @Nullable Cause earlier) {
    this.signal = signal;
    this.earlier = earlier;
  }

  /** Returns the loop that raising a signal after these causes goes round, if there is one. */
  static @Nullable Cause loopOf(int signal, @Nullable Cause causes) {
    Cause link = causes;
    while (link != null && link.signal != signal) {
      link = link.earlier;
    }
    return link;
  }

  static int length(@Nullable Cause causes) {
    int length = 0;
    for (Cause link = causes; link != null; link = link.earlier) {
      length++;
    }
    return length;
  }
}
