package dev.narc.cli.replay;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Question;
import dev.narc.runtime.World;
import dev.narc.runtime.core.table.Renames;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.recording.AnswerRecorder;
import dev.narc.runtime.recording.Entry;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Answers as the game did. A question that the game was not asked during the same call gets the
 * last answer that it had, if it ever had one. That happens after an edit, and when a choice is
 * explained.
 */
final class RecordedAnswers {
  /** Stands for whatever an answer of the game's threw. */
  static final class GameFailure extends RuntimeException {
    GameFailure() {
      super("the game's answer failed", null, false, false);
    }
  }

  // No query can have either name.
  private static final String HEARING = "can hear";
  private static final String REACH = "can reach";

  private record Asked(String subject, List<RecordedValue> arguments) {
    @Override
    public String toString() {
      return arguments.stream()
          .map(String::valueOf)
          .collect(Collectors.joining(", ", subject + "(", ")"));
    }
  }

  private record Answer(RecordedValue value, boolean threw) {}

  private final RecordedNames names;
  private Consumer<String> warn;
  private final Map<Asked, Queue<Answer>> duringCall = new HashMap<>();
  private final Map<Asked, RecordedValue> last = new HashMap<>();
  private final Set<String> warnedOf = new HashSet<>();
  private final Set<Asked> guessedToExplain = new LinkedHashSet<>();

  private final Set<String> queries = new LinkedHashSet<>();
  private boolean answersHearing;
  private boolean answersReach;

  RecordedAnswers(RecordedNames names, Consumer<String> warn) {
    this.names = names;
    this.warn = warn;
  }

  /** Takes the answers among the entries that follow the call which is about to be made. */
  void prepare(List<Entry> entries) {
    duringCall.clear();
    guessedToExplain.clear();
    for (Entry entry : entries) {
      switch (entry.kind()) {
        case QUERY_ANSWERED -> prepareQuery(entry);
        case HEARING_ANSWERED -> prepareSpatial(HEARING, entry);
        case REACH_ANSWERED -> prepareSpatial(REACH, entry);
        default -> {}
      }
    }
  }

  private void prepareQuery(Entry entry) {
    int count = Math.max(0, entry.numbers().size() - 2);
    List<RecordedValue> arguments =
        IntStream.range(0, count)
            .mapToObj(i -> current(RecordedValue.in(entry, 1 + 2 * i, i)))
            .toList();
    add(
        new Asked(entry.name(0), arguments),
        new Answer(RecordedValue.in(entry, 1 + 2 * count, count), entry.flag(count + 1)));
  }

  private void prepareSpatial(String subject, Entry entry) {
    add(
        new Asked(subject, List.of(current(named(entry.name(0))), current(named(entry.name(1))))),
        new Answer(RecordedValue.of(entry.flag(0)), entry.number(0) == AnswerRecorder.THREW));
  }

  private void add(Asked asked, Answer answer) {
    duringCall.computeIfAbsent(asked, unused -> new ArrayDeque<>()).add(answer);
    last.put(asked, answer.value());
  }

  private RecordedValue current(RecordedValue value) {
    return value.type() == Type.ACTOR
        ? named(names.current(Renames.Kind.ACTOR, value.text()))
        : value;
  }

  private static RecordedValue named(String name) {
    return new RecordedValue(Type.ACTOR, 0, name);
  }

  /**
   * Returns the questions in some words whose answers were guessed to explain the call under way.
   */
  List<String> guessesIn(String words) {
    return guessedToExplain.stream()
        .filter(asked -> words.contains(asked.subject()))
        .map(String::valueOf)
        .toList();
  }

  boolean hasAny() {
    return !queries.isEmpty() || answersHearing || answersReach;
  }

  /** Gives another world the last answers, for good. */
  void handTo(World world) {
    warn = unheard -> {};
    prepare(List.of());
    List.copyOf(queries).forEach(query -> answerQuery(world, query));
    if (answersHearing) {
      answerHearing(world, true);
    }
    if (answersReach) {
      answerReach(world, true);
    }
  }

  void answerQuery(World world, String query) {
    queries.add(query);
    Inspector inspector = new Inspector(world);
    world.answer(
        query,
        question -> {
          Answer answer =
              find(
                  inspector,
                  new Asked(query, question.values().stream().map(RecordedValue::of).toList()));
          if (answer != null) {
            reply(question, current(answer.value()), inspector);
            failIf(answer.threw());
          }
        });
  }

  private static void reply(Question question, RecordedValue value, Inspector inspector) {
    switch (value.type()) {
      case NUMBER -> question.reply(value.number());
      case BOOL -> question.reply(value.number() != 0);
      case TEXT -> question.reply(value.text());
      default -> question.reply(inspector.actor(value.text()));
    }
  }

  void answerHearing(World world, boolean answers) {
    answersHearing = answers;
    world.setCanHear(
        answers ? (listener, speaker) -> allows(world, HEARING, listener, speaker.name()) : null);
  }

  void answerReach(World world, boolean answers) {
    answersReach = answers;
    world.setCanReach(answers ? (actor, to) -> allows(world, REACH, actor, to.name()) : null);
  }

  private boolean allows(World world, String subject, Actor actor, String other) {
    Answer answer =
        find(new Inspector(world), new Asked(subject, List.of(named(actor.name()), named(other))));
    failIf(answer != null && answer.threw());
    return answer == null || answer.value().number() != 0;
  }

  private @Nullable Answer find(Inspector inspector, Asked asked) {
    boolean explains = inspector.parts().queries().isExplaining();
    Queue<Answer> given = duringCall.get(asked);
    if (!explains && given != null && !given.isEmpty()) {
      return given.remove();
    }
    RecordedValue value =
        given != null && !given.isEmpty() ? given.element().value() : last.get(asked);
    if (given == null && explains) {
      guessedToExplain.add(asked);
    } else if (given == null && warnedOf.add(asked.subject())) {
      warn.accept(
          "the game was not asked `"
              + asked
              + "` here, so the replay takes "
              + (value == null ? "the answer of a game that gives none" : "its last answer"));
    }
    return value == null ? null : new Answer(value, false);
  }

  private static void failIf(boolean threw) {
    if (threw) {
      throw new GameFailure();
    }
  }
}
