package dev.narc.compiler.check;

import dev.narc.compiler.ir.Conversations;
import dev.narc.compiler.ir.Project.Distances;
import dev.narc.compiler.language.Language;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Expression.Quantity;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.table.Limits;
import dev.narc.runtime.table.Points;
import dev.narc.runtime.table.Social;
import dev.narc.runtime.table.Talks;
import java.util.List;
import java.util.Optional;

/** The project-wide defaults, from {@code @set}. Times are in milliseconds. */
record Settings(
    long recency,
    long patience,
    long cooldown,
    boolean uniformTies,
    Distances distances,
    int fewestLines,
    int mostLines,
    int crowd,
    long pace,
    Conversations.Gaze gaze,
    Plurals plurals) {
  static final List<String> NAMES =
      List.of(
          "recency",
          "patience",
          "cooldown",
          "ties",
          "hearing",
          "reach",
          "arrival",
          "scene-lines",
          "crowd",
          "social-pace",
          "emphasis",
          "stare",
          "stare-rate",
          "language");

  static Settings of(List<Option> written, Resolver resolver) {
    Reader set = new Reader(new Table<>(), new Literals(resolver.diagnostics));
    for (Option setting : written) {
      if (!NAMES.contains(setting.name().key())) {
        resolver.unknownWord(setting.name(), "setting", NAMES);
      }
      resolver.isNew(setting.name().key(), setting.name().span(), set.settings);
      set.settings.put(setting.name().key(), setting, setting.span());
    }
    List<Integer> lines = set.range("scene-lines", 3, 5);
    return new Settings(
        set.duration("recency", 60_000),
        set.duration("patience", 3_000),
        set.duration("cooldown", 30 * 60_000),
        set.uniformTies(),
        new Distances(
            set.metres("hearing", 10),
            set.metres("reach", Points.NONE.reach()),
            set.metres("arrival", Points.NONE.arrival())),
        lines.get(0),
        lines.get(1),
        set.crowd(),
        set.pace(),
        new Conversations.Gaze(
            set.factor("emphasis", Talks.NONE.emphasis()),
            set.duration("stare", Talks.NONE.stare()),
            set.factor("stare-rate", Talks.NONE.stareRate())),
        new Plurals(set.language()));
  }

  /** Gives each setting's value, or its default if it is not set or is wrong. */
  private record Reader(Table<Option> settings, Literals literals) {
    long duration(String name, long standard) {
      Option setting = settings.get(name);
      return setting == null ? standard : literals.duration(setting, "@set " + name + " = 90s");
    }

    double metres(String name, double standard) {
      return bare(name, standard, "a bare number of metres", "15");
    }

    double factor(String name, double standard) {
      return bare(name, standard, "a bare number that is not negative", "2");
    }

    private double bare(String name, double standard, String needed, String example) {
      Option setting = settings.get(name);
      if (setting == null) {
        return standard;
      }
      if (Literals.only(setting) instanceof Quantity number && isBare(number)) {
        return literals.number(number);
      }
      literals.badValue(setting, needed, "@set " + name + " = " + example);
      return standard;
    }

    boolean uniformTies() {
      Option setting = settings.get("ties");
      String word = setting == null ? "varied" : Literals.word(Literals.only(setting));
      if (setting != null && !word.equals("varied") && !word.equals("uniform")) {
        literals.badValue(setting, "`varied` or `uniform`", "@set ties = uniform");
      }
      return word.equals("uniform");
    }

    int crowd() {
      Option setting = settings.get("crowd");
      return setting == null
          ? Social.NONE.crowd()
          : literals.whole(setting, 1, Limits.CROWD, "@set crowd = 16");
    }

    /** With no pause, rounds would follow each other for ever in one instant. */
    long pace() {
      Option setting = settings.get("social-pace");
      if (setting != null
          && Literals.only(setting) instanceof Quantity pause
          && pause.value() == 0) {
        literals.badValue(setting, "a duration above 0", "@set social-pace = 5s");
      }
      return Math.max(1, duration("social-pace", Social.NONE.pace()));
    }

    List<Integer> range(String name, int least, int most) {
      Option setting = settings.get(name);
      if (setting == null) {
        return List.of(least, most);
      }
      if (setting.values().size() == 2
          && setting.values().get(0) instanceof Quantity low
          && setting.values().get(1) instanceof Quantity high
          && isBare(low)
          && isBare(high)
          && low.value() <= high.value()) {
        return List.of((int) Math.ceil(low.value()), (int) high.value());
      }
      literals.badValue(setting, "the fewest and the most", "@set " + name + " = 2..8");
      return List.of(0, Integer.MAX_VALUE);
    }

    String language() {
      Option setting = settings.get("language");
      if (setting == null) {
        return "en";
      }
      Expression value = Literals.only(setting);
      String code = value instanceof Expression.Quoted text ? text.text() : Literals.word(value);
      Optional<Language> language = Language.of(code);
      if (language.isPresent()) {
        return language.get().tag();
      }
      literals.badValue(setting, "the code of a language", "@set language = \"pt-BR\"");
      return "en";
    }

    private static boolean isBare(Quantity number) {
      return number.unit().isEmpty() && number.value() >= 0;
    }
  }
}
