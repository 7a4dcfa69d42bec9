package dev.narc.compiler.check.option;

import dev.narc.compiler.ir.Conversations;
import dev.narc.compiler.ir.Project.Distances;
import dev.narc.compiler.language.Language;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Expression.Quantity;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.scenes.PointTable;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.talks.TalkTable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The project-wide defaults, from {@code @set}. Times are in milliseconds.
 *
 * @param sceneLines the fewest and the most lines that a scene should have
 */
public record Settings(
    long recency,
    long patience,
    long cooldown,
    boolean uniformTies,
    Distances distances,
    LineRange sceneLines,
    int crowd,
    long pace,
    Conversations.Gaze gaze,
    String language) {
  /** A range of counts, with both ends included. */
  public record LineRange(int fewest, int most) {}

  private static final OptionSpec<Long> RECENCY = duration("recency");
  private static final OptionSpec<Long> PATIENCE = duration("patience");
  private static final OptionSpec<Long> COOLDOWN = duration("cooldown");
  private static final OptionSpec<Boolean> UNIFORM_TIES =
      OptionSpec.single(
          "ties",
          "`varied` or `uniform`",
          "@set ties = uniform",
          false,
          value -> Map.of("varied", false, "uniform", true).get(LiteralReader.word(value)));
  private static final OptionSpec<Double> HEARING = metres("hearing");
  private static final OptionSpec<Double> REACH = metres("reach");
  private static final OptionSpec<Double> ARRIVAL = metres("arrival");
  private static final OptionSpec<LineRange> SCENE_LINES =
      OptionSpec.of("scene-lines", Settings::range);
  private static final OptionSpec<Integer> CROWD =
      OptionSpec.whole("crowd", 1, Limits.CROWD, "@set crowd = 16");
  private static final OptionSpec<Long> PACE = OptionSpec.of("social-pace", Settings::readPace);
  private static final OptionSpec<Double> EMPHASIS = factor("emphasis");
  private static final OptionSpec<Long> STARE = duration("stare");
  private static final OptionSpec<Double> STARE_RATE = factor("stare-rate");
  private static final OptionSpec<String> LANGUAGE =
      OptionSpec.single(
          "language", "the code of a language", "@set language = \"pt-BR\"", "en", Settings::tag);

  public static final List<OptionSpec<?>> SPECS =
      List.of(
          RECENCY,
          PATIENCE,
          COOLDOWN,
          UNIFORM_TIES,
          HEARING,
          REACH,
          ARRIVAL,
          SCENE_LINES,
          CROWD,
          PACE,
          EMPHASIS,
          STARE,
          STARE_RATE,
          LANGUAGE);

  public static Settings of(OptionValues set) {
    return new Settings(
        set.get(RECENCY, 60_000L),
        set.get(PATIENCE, 3_000L),
        set.get(COOLDOWN, 30 * 60_000L),
        set.get(UNIFORM_TIES, false),
        new Distances(
            set.get(HEARING, 10.0),
            set.get(REACH, PointTable.NONE.reach()),
            set.get(ARRIVAL, PointTable.NONE.arrival())),
        set.get(SCENE_LINES, new LineRange(3, 5)),
        set.get(CROWD, SocialTable.NONE.crowd()),
        Math.max(1, set.get(PACE, SocialTable.NONE.pace())),
        new Conversations.Gaze(
            set.get(EMPHASIS, TalkTable.NONE.emphasis()),
            set.get(STARE, TalkTable.NONE.stare()),
            set.get(STARE_RATE, TalkTable.NONE.stareRate())),
        set.get(LANGUAGE, "en"));
  }

  private static OptionSpec<Long> duration(String name) {
    return OptionSpec.duration(name, "@set " + name + " = 90s");
  }

  private static OptionSpec<Double> metres(String name) {
    return OptionSpec.number(name, 0, "a bare number of metres", "@set " + name + " = 15");
  }

  private static OptionSpec<Double> factor(String name) {
    return OptionSpec.number(
        name, 0, "a bare number that is not negative", "@set " + name + " = 2");
  }

  /** With no pause, rounds would follow each other for ever in one instant. */
  private static long readPace(LiteralReader literals, Option setting) {
    if (LiteralReader.only(setting) instanceof Quantity pause && pause.value() == 0) {
      literals.badValue(setting, "a duration above 0", "@set social-pace = 5s");
    }
    return OptionSpec.duration(literals, setting, "@set social-pace = 90s");
  }

  private static LineRange range(LiteralReader literals, Option setting) {
    if (setting.values().size() == 2
        && setting.values().get(0) instanceof Quantity low
        && setting.values().get(1) instanceof Quantity high
        && (low.unit() + high.unit()).isEmpty()
        && low.value() >= 0
        && low.value() <= high.value()) {
      return new LineRange((int) Math.ceil(low.value()), (int) high.value());
    }
    literals.badValue(setting, "the fewest and the most", "@set scene-lines = 2..8");
    return new LineRange(0, Integer.MAX_VALUE);
  }

  private static @Nullable String tag(Expression value) {
    String code = value instanceof Expression.Quoted text ? text.text() : LiteralReader.word(value);
    return Language.of(code).map(Language::tag).orElse(null);
  }
}
