package dev.narc.compiler.check.option;

import static dev.narc.compiler.check.option.OptionSpec.single;

import dev.narc.compiler.language.Language;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Expression.Quantity;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.scenes.PointTable;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.talks.TalkTable;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Describes each name that {@code @set} takes, and holds its value. Times are in milliseconds. */
public record Settings(Map<String, Object> values) {
  /** A range of counts, with both ends included. */
  public record LineRange(int fewest, int most) {}

  private static final Map<OptionSpec<?>, Object> DEFAULTS = new LinkedHashMap<>();

  public static final OptionSpec<Long> RECENCY = add(duration("recency"), 60_000L);
  public static final OptionSpec<Long> PATIENCE = add(duration("patience"), 3_000L);
  public static final OptionSpec<Long> COOLDOWN = add(duration("cooldown"), 30 * 60_000L);
  public static final OptionSpec<Boolean> UNIFORM_TIES =
      add(
          single("ties", "`varied` or `uniform`", "@set ties = uniform", false, Settings::ties),
          false);
  public static final OptionSpec<Double> HEARING = add(metres("hearing"), 10.0);
  public static final OptionSpec<Double> REACH = add(metres("reach"), PointTable.NONE.reach());
  public static final OptionSpec<Double> ARRIVAL =
      add(metres("arrival"), PointTable.NONE.arrival());
  public static final OptionSpec<LineRange> SCENE_LINES =
      add(OptionSpec.of("scene-lines", Settings::range), new LineRange(3, 5));
  public static final OptionSpec<Integer> CROWD =
      add(OptionSpec.whole("crowd", 1, Limits.CROWD, "@set crowd = 16"), SocialTable.NONE.crowd());
  public static final OptionSpec<Long> PACE =
      add(OptionSpec.of("social-pace", Settings::pace), SocialTable.NONE.pace());
  public static final OptionSpec<Double> EMPHASIS =
      add(factor("emphasis"), TalkTable.NONE.emphasis());
  public static final OptionSpec<Long> STARE = add(duration("stare"), TalkTable.NONE.stare());
  public static final OptionSpec<Double> STARE_RATE =
      add(factor("stare-rate"), TalkTable.NONE.stareRate());
  public static final OptionSpec<String> LANGUAGE =
      add(
          single(
              "language",
              "the code of a language",
              "@set language = \"pt-BR\"",
              "en",
              Settings::tag),
          "en");
  public static final OptionSpec<List<Name>> VOICE =
      add(OptionSpec.of("voice", Settings::names), List.of());

  public static final OptionSet ALL = new OptionSet("setting", List.copyOf(DEFAULTS.keySet()));

  private static <T> OptionSpec<T> add(OptionSpec<T> spec, T unlessSet) {
    DEFAULTS.put(spec, unlessSet);
    return spec;
  }

  /** Reads the settings that are written, and gives the others their defaults. */
  public static Settings of(LiteralReader literals, Function<String, @Nullable Option> written) {
    Map<String, Object> values = new HashMap<>();
    DEFAULTS.forEach(
        (spec, unlessSet) -> {
          Option option = written.apply(spec.name());
          values.put(spec.name(), option == null ? unlessSet : spec.read(literals, option));
        });
    return new Settings(Map.copyOf(values));
  }

  @SuppressWarnings("unchecked") // Each value is its own setting's default, or was read by it.
  public <T> T get(OptionSpec<T> spec) {
    return (T) Objects.requireNonNull(values.get(spec.name()));
  }

  private static @Nullable Boolean ties(Expression value) {
    return Map.of("varied", false, "uniform", true).get(value.word());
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
  private static long pace(LiteralReader literals, Option setting) {
    boolean zero = LiteralReader.only(setting) instanceof Quantity pause && pause.value() == 0;
    literals.require(!zero, setting, "a duration above 0", "@set social-pace = 5s");
    return Math.max(1, OptionSpec.duration(literals, setting, "@set social-pace = 90s"));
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
    String code = value instanceof Expression.Quoted text ? text.text() : value.word();
    return Language.of(code).map(Language::tag).orElse(null);
  }

  private static List<Name> names(LiteralReader literals, Option setting) {
    List<Name> names = OptionSpec.namesIn(setting);
    boolean valid = names.size() == setting.values().size();
    literals.require(valid, setting, "the names of traits or tags", "@set voice = gender, age");
    return names;
  }
}
