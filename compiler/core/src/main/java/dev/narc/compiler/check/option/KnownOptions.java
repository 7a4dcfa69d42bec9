package dev.narc.compiler.check.option;

import static dev.narc.compiler.check.option.OptionSpec.duration;
import static dev.narc.compiler.check.option.OptionSpec.flag;
import static dev.narc.compiler.check.option.OptionSpec.name;
import static dev.narc.compiler.check.option.OptionSpec.nameList;
import static dev.narc.compiler.check.option.OptionSpec.single;
import static dev.narc.compiler.check.option.OptionSpec.whole;

import dev.narc.compiler.check.option.LiteralReader.Bounds;
import dev.narc.compiler.check.option.OptionSpec.Shape;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Expression.Quantity;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.Options.Deal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Describes each option that can stand in square brackets, and lists those of each place. */
public final class KnownOptions {
  /** How long a branch rests, and for whom. */
  public record Cooldown(Options.Scope scope, long millis) {}

  private static final Map<String, Deal> DEALS =
      Map.of(
          "shuffle",
          Deal.SHUFFLE,
          "order",
          Deal.ORDER,
          "loop",
          Deal.LOOP,
          "hold",
          Deal.HOLD,
          "random",
          Deal.RANDOM);

  public static final OptionSpec<Integer> PRIORITY =
      whole("priority", 1, Limits.LEAST_PRIORITY, "[priority 3, once]");
  public static final OptionSpec<Options.Scope> ONCE = OptionSpec.of("once", KnownOptions::once);
  public static final OptionSpec<Cooldown> COOLDOWN =
      OptionSpec.of("cooldown", KnownOptions::cooldown);
  public static final OptionSpec<Deal> DEAL =
      single(
          "deal",
          "`order`, `loop`, `hold`, `random` or `shuffle`",
          "[deal order]",
          Deal.SHUFFLE,
          value -> DEALS.get(LiteralReader.word(value)));
  public static final OptionSpec<Double> CHANCE =
      single("chance", "a share from 0% to 100%", "[chance 30%]", 1.0, KnownOptions::share);
  public static final OptionSpec<Integer> BOOST =
      whole("boost", -Limits.BOOST, Limits.BOOST, "[boost 2]");
  public static final OptionSpec<Long> RECENCY = duration("recency", "[recency 2min]");
  public static final OptionSpec<Boolean> SILENT = flag("silent", "[silent, priority 3]");
  public static final OptionSpec<Boolean> FINAL = flag("final", "[deal order, final]");
  public static final OptionSpec<Boolean> ALSO = flag("also", "[also]");
  public static final OptionSpec<Boolean> WHILE = flag("while", "#reloading [while]");
  public static final OptionSpec<Long> RESUME = duration("resume", "[resume 30s]");
  public static final OptionSpec<Long> PATIENCE = duration("patience", "[patience 5s]");
  public static final OptionSpec<String> CHANNEL = name("channel", "[channel radio]");
  public static final OptionSpec<Boolean> FLEETING = flag("fleeting", "[once, fleeting]");
  public static final OptionSpec<Boolean> ABOUT =
      single(
          "about",
          "`them` after it",
          "[about them]",
          true,
          value -> LiteralReader.word(value).equals("them") ? true : null);
  public static final OptionSpec<List<Name>> CAST =
      nameList("cast", "[cast teller hearer]", Shape.STARTS_WITH_NAME, Shape.LIST);
  public static final OptionSpec<PinnedId> ID = PinnedId.spec("[id fire-gossip]");
  public static final OptionSpec<List<Name>> INTENT =
      nameList("intent", "[intent romance]", Shape.STARTS_WITH_NAME, Shape.LIST);
  public static final OptionSpec<Optional<Bounds>> NEUTRAL =
      OptionSpec.of("neutral", KnownOptions::neutral);
  public static final OptionSpec<Long> AFTER = duration("after", "[after 2s]");
  public static final OptionSpec<Long> TAG_LASTS = duration("lasts", "[lasts 10h]");
  public static final OptionSpec<Boolean> MANY = flag("many", "[many]");
  public static final OptionSpec<Boolean> NEGATIVE = flag("negative", "[0..10, negative]");
  public static final OptionSpec<Boolean> WAITS = flag("waits", "[waits]");
  public static final OptionSpec<Long> AGAIN = duration("again", "[again 45s]");
  public static final OptionSpec<Integer> COUNT =
      whole("count", 1, Limits.SLOTS, "[count 2, animation browse]");
  public static final OptionSpec<Boolean> PERMANENT =
      flag("permanent", "[permanent, animation gut_fish]");
  public static final OptionSpec<String> ANIMATION = name("animation", "[animation gut_fish]");
  public static final OptionSpec<Boolean> MUTUAL = flag("mutual", "[mutual, lasts 10min]");
  public static final OptionSpec<Long> RELATION_LASTS = duration("lasts", "[lasts 10min]");
  public static final OptionSpec<List<Name>> LIKES = taste("likes");
  public static final OptionSpec<List<Name>> DISLIKES = taste("dislikes");

  /** Old names, which can be read only beside the declaration that they belong to. */
  public static final OptionSpec<List<Expression>> WAS =
      OptionSpec.of("was", (literals, option) -> option.values());

  /** A flag that brings a block in place of the library's. */
  public static final OptionSpec<Boolean> REPLACE = flag("replace", "[replace]");

  public static final List<OptionSpec<?>> OF_TAG = List.of(TAG_LASTS, WAS);
  public static final List<OptionSpec<?>> OF_TRAIT = List.of(TAG_LASTS, MANY);
  public static final List<OptionSpec<?>> OF_EMOTION = List.of(NEGATIVE, WAS);
  public static final List<OptionSpec<?>> OF_ACTION = List.of(WAITS);
  public static final List<OptionSpec<?>> OF_ACTION_LINE = List.of(AFTER);
  public static final List<OptionSpec<?>> OF_POINT = List.of(AGAIN);
  public static final List<OptionSpec<?>> OF_SLOT = List.of(COUNT, PERMANENT, ANIMATION);
  public static final List<OptionSpec<?>> OF_RELATION = List.of(MUTUAL, RELATION_LASTS);
  public static final List<OptionSpec<?>> OF_ACTOR = List.of(LIKES, DISLIKES);
  public static final List<OptionSpec<?>> OF_EXCHANGE = List.of(INTENT, ABOUT, NEUTRAL);
  public static final List<OptionSpec<?>> OF_SCRIPT =
      List.of(ALSO, WHILE, RESUME, PATIENCE, CHANNEL, FLEETING);

  /** The names of an actor's options, which are also how a condition asks about them. */
  public static final List<String> TASTES = OptionSpec.names(OF_ACTOR);

  private KnownOptions() {}

  /** Returns the options that the line which opens a block can pass on to its branches. */
  public static List<OptionSpec<?>> ofBlock(Document.Kind kind) {
    List<OptionSpec<?>> choosing =
        List.of(PRIORITY, ONCE, COOLDOWN, DEAL, CHANCE, BOOST, RECENCY, SILENT, FINAL);
    return switch (kind) {
      case CONCEPT -> choosing;
      case PICK -> List.of(ONCE, COOLDOWN, CHANCE);
      case TRIGGER -> List.of(ONCE, COOLDOWN, CHANCE, ABOUT);
      case RESPONSE, EXCHANGE, WANT, ACCEPT, GOAL, TALK, NODE -> join(choosing, OF_SCRIPT);
      case SCENES -> {
        List<OptionSpec<?>> specs = join(join(choosing, OF_SCRIPT), List.of(CAST));
        // Scores play no part in choosing a scene, and a point plays one at a time.
        specs.removeAll(List.of(BOOST, RECENCY, ALSO, FINAL));
        yield specs;
      }
    };
  }

  public static List<OptionSpec<?>> ofBranch(Document.Kind kind) {
    return join(ofBlock(kind), List.of(ID));
  }

  public static List<OptionSpec<?>> join(List<OptionSpec<?>> first, List<OptionSpec<?>> second) {
    List<OptionSpec<?>> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }

  private static OptionSpec<List<Name>> taste(String name) {
    return nameList(name, "[likes sailor baker, dislikes noble]", Shape.LIST);
  }

  private static Options.Scope once(LiteralReader literals, Option option) {
    if (!withoutEach(option).values().isEmpty()) {
      literals.badValue(option, "`each` or nothing after it", "[once each, priority 3]");
    }
    return scope(option);
  }

  private static Cooldown cooldown(LiteralReader literals, Option option) {
    long millis = duration(literals, withoutEach(option), "[cooldown 5min each]");
    return new Cooldown(scope(option), millis);
  }

  private static Options.Scope scope(Option option) {
    List<Expression> values = option.values();
    boolean each =
        !values.isEmpty() && LiteralReader.word(values.get(values.size() - 1)).equals("each");
    return each ? Options.Scope.SPEAKER : Options.Scope.EVERYONE;
  }

  private static Option withoutEach(Option option) {
    int size = option.values().size() - (scope(option) == Options.Scope.SPEAKER ? 1 : 0);
    return new Option(option.name(), option.values().subList(0, size), option.span());
  }

  private static @Nullable Double share(Expression value) {
    double percent =
        value instanceof Quantity share && share.unit().equals("%") ? share.value() : -1;
    return percent >= 0 && percent <= 100 ? percent / 100 : null;
  }

  private static Optional<Bounds> neutral(LiteralReader literals, Option option) {
    List<Expression> ends = option.values();
    if (ends.size() == 2
        && ends.get(0) instanceof Quantity least
        && ends.get(1) instanceof Quantity most
        && least.value() <= most.value()) {
      return Optional.of(new Bounds(literals.number(least), literals.number(most)));
    }
    literals.badValue(option, "the least and the most", "[neutral -1..1]");
    return Optional.empty();
  }
}
