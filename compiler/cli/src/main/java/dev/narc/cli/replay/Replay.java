package dev.narc.cli.replay;

import dev.narc.cli.console.CommandFailure;
import dev.narc.driver.Driver;
import dev.narc.driver.OutputLine;
import dev.narc.driver.PlayListener;
import dev.narc.driver.TimedLine;
import dev.narc.runtime.Event;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Line;
import dev.narc.runtime.World;
import dev.narc.runtime.core.choose.Verdict;
import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.languages.PackFile;
import dev.narc.runtime.recording.Entry;
import dev.narc.runtime.recording.EntryKind;
import dev.narc.runtime.recording.EntryReader;
import dev.narc.runtime.recording.Stretch;
import dev.narc.runtime.social.Volition;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plays a playtest again, stretch after stretch, and says where that is not what happened. */
public final class Replay {
  private final Playtest playtest;
  private final List<Edition> editions;
  private final Function<String, List<PackFile>> packs;
  private final ReplayListener listener;
  private final Iterator<Stretch> stretches;

  private RecordedGame game;
  private EntryReader entries;

  /** The next call of the stretch. */
  private @Nullable Entry ahead;

  /** The call under way, if it is an advance that {@link #playUntil} has stopped in. */
  private @Nullable Step unfinished;

  /** What makes the world's clock into the time played. */
  private long offset;

  /**
   * The time played when this stretch began, which is also given to whatever its save tells again.
   */
  private long stretchStart;

  private int stretchesEnded;
  private boolean hasBegun;
  private boolean isOver;
  private boolean isEdited;
  private boolean hasDeparted;

  /** A call, what happened during it, and the game time at which it ends. */
  private record Step(Entry call, List<Entry> results, long end) {}

  /**
   * Makes a replay that has yet to begin.
   *
   * @param editions those that the playtest may have been played with. Where it was played with
   *     none of them, the first stands in.
   * @param packs gives those for a language that the game added, or none to stay in the source's
   */
  public Replay(
      Playtest playtest,
      List<Edition> editions,
      Function<String, List<PackFile>> packs,
      ReplayListener listener) {
    this.playtest = playtest;
    this.editions = editions;
    this.packs = packs;
    this.listener = listener;
    this.stretches = playtest.file().stretches().iterator();
    Stretch first = stretches.next();
    this.entries = first.entries();
    this.game = open(first);
  }

  /** Makes a replay with one edition, in the language of the source. */
  public Replay(Playtest playtest, Edition edition, ReplayListener listener) {
    this(playtest, List.of(edition), code -> List.of(), listener);
  }

  public World world() {
    return game.world;
  }

  /** Returns the milliseconds that have been played. */
  public long now() {
    return played(game.world.now());
  }

  /** Returns the time played at a game time of the present world, if it has not skipped since. */
  public long played(long gameTime) {
    return Math.max(stretchStart, Math.min(Clock.END, gameTime + offset));
  }

  /** Whether any of it so far has been played with other tables than the game's. */
  public boolean isEdited() {
    return isEdited;
  }

  /** Whether any event or line so far has not been the game's. */
  public boolean hasDeparted() {
    return hasDeparted;
  }

  /**
   * Returns the questions in some words whose answers were guessed to explain the call under way.
   */
  List<String> guessesIn(String words) {
    return game.answers.guessesIn(words);
  }

  /** Has a driver go on from here, and returns what that prints. */
  public List<OutputLine> handTo(Driver driver) {
    List<OutputLine> lines = new ArrayList<>();
    if (game.answers.hasAny()) {
      lines.add(
          OutputLine.note(
              "where the game was not asked a query, `why` and all that follows take its last answer"));
    }
    lines.addAll(driver.takeOver(game.spectator, game.answers::handTo));
    return lines;
  }

  /** Has the present world record what the replay tells it. */
  void startRecording() {
    world().startRecording();
    game.spectator.resume();
  }

  public void playToEnd() {
    playUntil(Long.MAX_VALUE);
  }

  /**
   * Makes every call up to a time played. It throws a {@link CommandFailure} if one is nonsense.
   */
  public void playUntil(long time) {
    try {
      if (!hasBegun) {
        hasBegun = true;
        begin();
        warnOfAnyCut();
      }
      while (!isOver && now() <= time && (unfinished == null || now() < time)) {
        step(time);
      }
    } catch (BadFile e) {
      throw Playtest.refusal(playtest.name(), e);
    }
  }

  private RecordedGame open(Stretch stretch) {
    try {
      ahead = entries.next();
      Optional<Edition> same = editionOf(Objects.requireNonNull(ahead));
      World world =
          Inspector.resume(same.orElse(editions.get(0)).layout(), stretch.save(), same.isPresent());
      RecordedGame opened = new RecordedGame(world, new Relay(), this::warn);
      opened.setTablesMatch(same.isPresent());
      offset -= world.now();
      return opened;
    } catch (BadFile e) {
      throw Playtest.refusal(playtest.name(), e);
    }
  }

  private Optional<Edition> editionOf(Entry entry) {
    return editions.stream()
        .filter(each -> each.checksums().contains((int) entry.number(0)))
        .findFirst();
  }

  private void begin() {
    listener.worldChanged(this);
    noteOtherTables(false);
  }

  private void noteOtherTables(boolean wasEdited) {
    isEdited |= game.isEdited();
    if (game.isEdited() && !wasEdited) {
      listener.otherTables(now(), "the game had other tables, so this is what would happen now");
    }
  }

  private void step(long limit) {
    if (unfinished != null) {
      advance(unfinished, limit);
    } else if (ahead != null) {
      make(readStep(ahead), limit);
    } else {
      endStretch();
    }
  }

  private Step readStep(Entry call) {
    List<Entry> results = new ArrayList<>();
    while ((ahead = entries.next()) != null && !ahead.kind().isCall()) {
      results.add(ahead);
    }
    boolean takesTime = call.kind() == EntryKind.ADVANCE || call.kind() == EntryKind.SKIP;
    BadFile.require(!takesTime || call.whole(0) >= 0, "time");
    return new Step(call, results, clock().after(takesTime ? call.whole(0) : 0));
  }

  private Clock clock() {
    return new Inspector(world()).parts().state().clock();
  }

  private void endStretch() {
    game.end();
    listener.ending(this);
    stretchesEnded++;
    warnOfAnyCut();
    if (stretches.hasNext()) {
      Stretch next = stretches.next();
      stretchStart = now();
      offset = stretchStart;
      entries = next.entries();
      game = open(next);
      listener.printed(now(), OutputLine.note(CallWording.PREFIX + "a new world, or a save"));
      begin();
    } else {
      isOver = true;
    }
  }

  private void warnOfAnyCut() {
    if (playtest.file().cuts().contains(stretchesEnded)) {
      warn("the recording was cut short here, so some of the playtest is missing");
    }
  }

  private void make(Step step, long limit) {
    Entry call = step.call();
    CallWording.of(call).ifPresent(words -> listener.printed(now(), OutputLine.note(words)));
    game.answers.prepare(step.results());
    Clock before = clock();
    switch (call.kind()) {
      case ADVANCE -> {
        advance(step, limit);
        return;
      }
      case SKIP -> skip(step.end());
      case RELOAD -> reload(editionOf(call));
      case ADD_LANGUAGE ->
          packs.apply(call.name(0)).forEach(pack -> world().addLanguage(Inspector.packOf(pack)));
      case START -> {}
      default -> game.make(call);
    }
    // A reload, or a peek at a world that has not begun, gives the world new insides.
    if (clock() != before) {
      listener.worldChanged(this);
    }
    conclude(step);
  }

  private void advance(Step step, long limit) {
    long left = step.end() - world().now();
    long allowed = Math.min(left, limit - now());
    game.advance(allowed);
    unfinished = allowed < left ? step : null;
    if (unfinished == null) {
      conclude(step);
    } else {
      print();
    }
  }

  private void skip(long end) {
    long played = now();
    // What is due is done first, as a skip does it, so that it is dated before the clock jumps.
    game.attempt(game.spectator::poll);
    print();
    offset = played - end;
    game.attempt(() -> world().skip(end - world().now()));
    offset = played - world().now();
  }

  private void reload(Optional<Edition> same) {
    boolean wasEdited = game.isEdited();
    world().reload(Inspector.tablesOf(same.orElse(editions.get(0)).layout()));
    game.spectator.resume();
    game.setTablesMatch(same.isPresent());
    noteOtherTables(wasEdited);
  }

  private void conclude(Step step) {
    print();
    for (Entry result : step.results()) {
      if (result.kind() == EntryKind.EVENT_READ) {
        game.read(result);
      } else if (result.kind() == EntryKind.PROBLEM_READ && !game.isEdited()) {
        // Some come of calls that only read, which are not recorded.
        listener.troubled(result.name(0));
        listener.printed(now(), OutputLine.note("problem: " + result.name(0)));
      }
    }
    Optional<String> had = game.check.departure(step.call(), step.results());
    if (had.isPresent()) {
      hasDeparted = true;
      listener.departed(
          now(), "from here on this is not what happened: the playtest had " + had.get());
    }
  }

  private void print() {
    for (TimedLine each : game.spectator.take(game.isEdited())) {
      listener.printed(played(each.time()), each.line());
    }
  }

  private void warn(String warning) {
    listener.warned(now(), warning);
  }

  /** Passes on what the spectator tells, with the time played in place of the world's. */
  private final class Relay implements PlayListener {
    @Override
    public void told(Event event) {
      game.told(event);
      listener.told(event);
    }

    @Override
    public void spoke(long time, Entity speaker, Line line, boolean scripted) {
      listener.spoke(played(time), speaker, line, scripted);
    }

    @Override
    public void asked(int concept, Entity speaker, List<Verdict> verdicts, boolean hasWords) {
      listener.asked(concept, speaker, verdicts, hasWords);
    }

    @Override
    public void sought(int event, @Nullable Entity actor, List<Verdict> verdicts) {
      listener.sought(event, actor, verdicts);
    }

    @Override
    public void began(Volition volition, int outcome) {
      listener.began(volition, outcome);
    }

    @Override
    public void judged(String title, List<Verdict> verdicts) {
      listener.judged(title, verdicts);
    }

    @Override
    public void hindered(int branch, String reason) {
      listener.hindered(branch, reason);
    }

    @Override
    public void troubled(String problem) {
      listener.troubled(problem);
    }
  }
}
