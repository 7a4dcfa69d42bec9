package dev.narc.stairs;

import java.util.ArrayList;
import java.util.List;

/** The last few things that were heard, oldest first. */
final class Subtitles {
  enum State {
    SPEAKING,
    SAID,
    CUT,
    NOISE
  }

  record Subtitle(long ticket, Creature speaker, String text, State state) {}

  private static final int KEPT = 8;
  private static final long NO_TICKET = -1;

  private final List<Subtitle> recent = new ArrayList<>();

  List<Subtitle> recent() {
    return List.copyOf(recent);
  }

  boolean isSpeaking(Creature creature) {
    return recent.stream()
        .anyMatch(each -> each.speaker == creature && each.state == State.SPEAKING);
  }

  void start(long ticket, Creature speaker, String text) {
    add(new Subtitle(ticket, speaker, text, State.SPEAKING));
  }

  void stop(long ticket, State state) {
    recent.replaceAll(
        each ->
            each.ticket == ticket ? new Subtitle(ticket, each.speaker, each.text, state) : each);
  }

  void caption(Creature source, String noise) {
    add(new Subtitle(NO_TICKET, source, noise, State.NOISE));
  }

  private void add(Subtitle subtitle) {
    recent.add(subtitle);
    if (recent.size() > KEPT) {
      recent.remove(0);
    }
  }
}
