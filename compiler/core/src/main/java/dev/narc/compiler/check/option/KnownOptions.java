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
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Describes each option that can stand in square brackets, and lists those of each place. */
public final class KnownOptions {
  /** How long a branch rests, and for whom. */
  public record Cooldown(Options.Scope scope, long millis) {}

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
          KnownOptions::deal);
  public static final OptionSpec<Double> CHANCE =
      single("chance", "a share from 0% to 100%", "[chance 30%]", 1.0, KnownOptions::share);
  public static final OptionSpec<Integer> BOOST =
      whole("boost", -Limits.BOOST, Limits.BOOST, "[boost 2]");
  public static final OptionSpec<Long> RECENCY = duration("recency", "[recency 2min]");
  public static final OptionSpec<Boolean> SILENT = flag("silent", "[silent, priority 3]");
  public static final OptionSpec<Boolean> FINAL = flag("final", "[deal order, final]");
  public static final OptionSpec<Boolean> UNVOICED = flag("unvoiced", "[unvoiced]");
  public static final OptionSpec<Boolean> ALSO = flag("also", "[also]");
  public static final OptionSpec<Boolean> WHILE = flag("while", "#reloading [while]");
  public static final OptionSpec<Long> RESUME = duration("resume", "[resume 30s]");
  public static final OptionSpec<Long> PATIENCE = duration("patience", "[patience 5s]");
  public static final OptionSpec<String> CHANNEL = name("channel", "[channel radio]");
  public static final OptionSpec<Boolean> FLEETING = flag("fleeting", "[once, fleeting]");
  public static final OptionSpec<Boolean> SHOWN = flag("shown", "# if player.gold >= 5 [shown]");
  public static final OptionSpec<Boolean> ABOUT =
      single(
          "about",
          "`them` after it",
          "[about them]",
          true,
          value -> value.word().equals("them") ? true : null);
  public static final OptionSpec<List<Name>> CAST =
      nameList("cast", "[cast teller hearer]", Shape.STARTS_WITH_NAME, Shape.LIST);
  public static final OptionSpec<PinnedId> ID = PinnedId.spec("[id fire-gossip]");
  public static final OptionSpec<List<Name>> INTENT =
      nameList("intent", "[intent romance]", Shape.STARTS_WITH_NAME, Shape.LIST);
  public static final OptionSpec<Optional<Bounds>> NEUTRAL =
      OptionSpec.of("neutral", KnownOptions::neutral);
  public static final OptionSpec<Long> AFTER = duration("after", "[after 2s]");
  public static final OptionSpec<Long> TAG_LASTS =
      OptionSpec.of(
          "lasts", (literals, option) -> OptionSpec.lasting(literals, option, "[lasts 10h]"));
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
      OptionSpec.of("was", (literals, option) -> option.values(), Shape.REPEATABLE);

  /** A flag that brings a block in place of the library's. */
  public static final OptionSpec<Boolean> REPLACE = flag("replace", "[replace]");

  public static final OptionSet OF_TAG = OptionSet.of("option", TAG_LASTS, WAS);
  public static final OptionSet OF_TRAIT = OptionSet.of("option", TAG_LASTS, MANY);
  public static final OptionSet OF_EMOTION = OptionSet.of("option of an emotion", NEGATIVE, WAS);
  public static final OptionSet OF_ACTION = OptionSet.of("option", WAITS);
  public static final OptionSet OF_ACTION_LINE = OptionSet.of("option of an action", AFTER);
  public static final OptionSet OF_POINT = OptionSet.of("option of a point", AGAIN);
  public static final OptionSet OF_SLOT =
      OptionSet.of("option of a slot", COUNT, PERMANENT, ANIMATION);
  public static final OptionSet OF_RELATION =
      OptionSet.of("option of a relation", MUTUAL, RELATION_LASTS);
  public static final OptionSet OF_ACTOR =
      OptionSet.of("option of an actor", LIKES, DISLIKES, UNVOICED);
  public static final OptionSet OF_EXCHANGE =
      OptionSet.of("option of an exchange", INTENT, ABOUT, NEUTRAL);
  public static final OptionSet OF_WEIGHTS = OptionSet.of("block option", REPLACE);
  public static final OptionSet OF_SCRIPT =
      OptionSet.of("option", ALSO, WHILE, RESUME, PATIENCE, CHANNEL, FLEETING);

  /**
   * The names of the options for an actor's tastes, which are also how a condition asks about them.
   */
  public static final List<String> TASTES = List.of(LIKES.name(), DISLIKES.name());

  private KnownOptions() {}

  /** Returns the options that the line which opens a block can pass on to its branches. */
  public static OptionSet ofBlock(Document.Kind kind) {
    String noun = "block option";
    OptionSet choosing =
        OptionSet.of(
            noun, PRIORITY, ONCE, COOLDOWN, DEAL, CHANCE, BOOST, RECENCY, SILENT, FINAL, UNVOICED);
    return switch (kind) {
      case CONCEPT -> choosing;
      case PICK -> OptionSet.of(noun, ONCE, COOLDOWN, CHANCE, UNVOICED);
      case TRIGGER -> OptionSet.of(noun, ONCE, COOLDOWN, CHANCE, ABOUT);
      case RESPONSE -> choosing.plus(OF_SCRIPT).plus(OptionSet.of(noun, SHOWN));
      case EXCHANGE, WANT, ACCEPT, GOAL, TALK, NODE -> choosing.plus(OF_SCRIPT);
      // Scores play no part in choosing a scene, and a point plays one at a time.
      case SCENES ->
          OptionSet.of(noun, PRIORITY, ONCE, COOLDOWN, DEAL, CHANCE, SILENT, UNVOICED)
              .plus(OptionSet.of(noun, WHILE, RESUME, PATIENCE, CHANNEL, FLEETING, CAST));
    };
  }

  public static OptionSet ofBranch(Document.Kind kind) {
    return new OptionSet("option", ofBlock(kind).specs())
        .plus(
            kind == Document.Kind.RESPONSE
                ? OptionSet.of("option", AFTER, ID)
                : OptionSet.of("option", ID));
  }

  private static @Nullable Deal deal(Expression value) {
    return switch (value.word()) {
      case "shuffle" -> Deal.SHUFFLE;
      case "order" -> Deal.ORDER;
      case "loop" -> Deal.LOOP;
      case "hold" -> Deal.HOLD;
      case "random" -> Deal.RANDOM;
      default -> null;
    };
  }

  private static OptionSpec<List<Name>> taste(String name) {
    return nameList(name, "[likes sailor baker, dislikes noble]", Shape.LIST);
  }

  private static Options.Scope once(LiteralReader literals, Option option) {
    boolean valid = withoutEach(option).values().isEmpty();
    literals.require(valid, option, "`each` or nothing after it", "[once each, priority 3]");
    return scope(option);
  }

  private static Cooldown cooldown(LiteralReader literals, Option option) {
    long millis = OptionSpec.lasting(literals, withoutEach(option), "[cooldown 5min each]");
    return new Cooldown(scope(option), millis);
  }

  private static Options.Scope scope(Option option) {
    return withoutEach(option).equals(option) ? Options.Scope.EVERYONE : Options.Scope.SPEAKER;
  }

  private static Option withoutEach(Option option) {
    int last = option.values().size() - 1;
    boolean each = last >= 0 && option.values().get(last).word().equals("each");
    return each
        ? new Option(option.name(), option.values().subList(0, last), option.span())
        : option;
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
