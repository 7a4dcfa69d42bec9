package dev.narc.bench;

/**
 * The calls that a game makes, written once for the three programs that play them: {@link
 * ScenarioPlayer}, {@code play.mjs} and {@code play.c}.
 *
 * <p>A call is a line of five fields: a verb, a name and three whole numbers. A call that makes or
 * looks up something gives it the next number, by which later calls refer to it.
 */
final class Scenario {
  static final int WORLD = 0;
  static final int PLAYER = 1;

  static final int FRAME_MILLIS = 16;

  private final StringBuilder text = new StringBuilder();
  private int lastNumber = PLAYER;

  int actor(String name) {
    return numbered("actor", name);
  }

  int place(String name) {
    return numbered("place", name);
  }

  /** Places a point at the origin, and names it after its kind. */
  int point(String kind) {
    return numbered("point", kind);
  }

  int signal(String name) {
    return numbered("signal", name);
  }

  int variable(String name) {
    return numbered("variable", name);
  }

  int tag(String name) {
    return numbered("tag", name);
  }

  void put(int actor, int place) {
    call("put", actor, place, 0);
  }

  void move(int actor, int x, int y) {
    call("move", actor, x, y);
  }

  void makeBusy(int actor) {
    call("busy", actor, 0, 0);
  }

  void addTag(int holder, int tag) {
    call("add", holder, tag, 0);
  }

  void set(int holder, int variable, int value) {
    call("set", holder, variable, value);
  }

  void raise(int signal, int actor) {
    call("raise", signal, actor, 0);
  }

  void advance(int millis) {
    call("advance", millis, 0, 0);
  }

  /** The earlier release cannot play this call. */
  void skip(int millis) {
    call("skip", millis, 0, 0);
  }

  /** Polls until no event is left, and reads the text of each line that starts. */
  void poll() {
    call("poll", 0, 0, 0);
  }

  /** Adds a timed frame: some calls, then a step of game time, and then polling. */
  void frame(Runnable calls) {
    timed(
        () -> {
          calls.run();
          advance(FRAME_MILLIS);
        });
  }

  /** Adds timed frames in which the game only passes time. */
  void framesFor(int seconds) {
    for (int millis = 0; millis < seconds * 1000; millis += FRAME_MILLIS) {
      frame(() -> {});
    }
  }

  /** Adds calls that are timed as one frame, together with the polling after them. */
  void timed(Runnable calls) {
    call("start", 0, 0, 0);
    calls.run();
    poll();
    call("stop", 0, 0, 0);
  }

  String text() {
    return text.toString();
  }

  private int numbered(String verb, String name) {
    text.append(verb + " " + name + " 0 0 0\n");
    return ++lastNumber;
  }

  private void call(String verb, int a, int b, int c) {
    text.append(verb + " - " + a + " " + b + " " + c + "\n");
  }
}
