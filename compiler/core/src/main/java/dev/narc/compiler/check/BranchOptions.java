package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.table.Limits;
import dev.narc.runtime.table.Options;
import dev.narc.runtime.table.Options.Deal;
import dev.narc.runtime.table.Options.Scope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The options of a block or a branch, with those that it inherits.
 *
 * @param id the option that pins a branch's identity, which is not inherited
 */
record BranchOptions(Options table, boolean silent, @Nullable Option id) {
  private static final List<String> OF_BLOCK =
      List.of("priority", "once", "cooldown", "deal", "chance", "boost", "recency", "silent");
  private static final List<String> OF_BRANCH =
      List.of("priority", "once", "cooldown", "deal", "chance", "boost", "recency", "silent", "id");

  static BranchOptions defaults(Settings settings) {
    return new BranchOptions(
        new Options(5, Scope.NOBODY, Scope.NOBODY, 0, Deal.SHUFFLE, 1, 0, settings.recency()),
        false,
        null);
  }

  /** Returns these options with others laid over them. */
  BranchOptions with(List<Option> written, boolean ofBranch, Resolver resolver) {
    if (written.isEmpty()) {
      return this;
    }
    Literals literals = new Literals(resolver.diagnostics);
    int priority = table.priority();
    Scope once = table.once();
    Scope cooldownScope = table.cooldownScope();
    long cooldown = table.cooldown();
    Deal deal = table.deal();
    double chance = table.chance();
    int boost = table.boost();
    long recency = table.recency();
    boolean isSilent = silent;
    Option pinned = null;
    List<String> known = ofBranch ? OF_BRANCH : OF_BLOCK;
    for (Option option : literals.distinct(separate(written, resolver), "")) {
      switch (known.contains(option.name().key()) ? option.name().key() : "") {
        case "priority" ->
            priority = literals.whole(option, 1, Limits.LEAST_PRIORITY, "[priority 3, once]");
        case "once" -> {
          once = scope(option);
          if (!withoutEach(option).values().isEmpty()) {
            literals.badValue(option, "`each` or nothing after it", "[once each, priority 3]");
          }
        }
        case "cooldown" -> {
          cooldownScope = scope(option);
          cooldown = literals.duration(withoutEach(option), "[cooldown 5min each]");
        }
        case "deal" -> deal = deal(option, literals);
        case "chance" -> chance = chance(option, literals);
        case "boost" -> boost = literals.whole(option, -Limits.BOOST, Limits.BOOST, "[boost 2]");
        case "recency" -> recency = literals.duration(option, "[recency 2min]");
        case "silent" -> {
          literals.noValue(option, "[silent, priority 3]");
          isSilent = true;
        }
        case "id" -> pinned = option;
        default -> resolver.unknownWord(option.name(), ofBranch ? "option" : "block option", known);
      }
    }
    return new BranchOptions(
        new Options(priority, once, cooldownScope, cooldown, deal, chance, boost, recency),
        isSilent,
        pinned);
  }

  /** Returns the options, after reporting and leaving out any that runs into the next. */
  private static List<Option> separate(List<Option> written, Resolver resolver) {
    List<Option> separate = new ArrayList<>();
    for (Option option : written) {
      int ownValues = option.name().key().equals("id") ? 1 : 0;
      option.values().stream()
          .skip(ownValues)
          .filter(value -> OF_BRANCH.contains(Literals.word(value)))
          .findFirst()
          .map(Expression::span)
          .ifPresentOrElse(
              next ->
                  resolver.diagnostics.report(
                      next,
                      Fault.UNEXPECTED,
                      Hint.MISSING_COMMA.with(next.text()),
                      "`" + next.text() + "`"),
              () -> separate.add(option));
    }
    return separate;
  }

  private static Scope scope(Option option) {
    List<Expression> values = option.values();
    return !values.isEmpty() && Literals.word(Literals.last(values)).equals("each")
        ? Scope.SPEAKER
        : Scope.EVERYONE;
  }

  private static Option withoutEach(Option option) {
    int size = option.values().size() - (scope(option) == Scope.SPEAKER ? 1 : 0);
    return new Option(option.name(), option.values().subList(0, size), option.span());
  }

  private static Deal deal(Option option, Literals literals) {
    return switch (Literals.word(Literals.only(option))) {
      case "shuffle" -> Deal.SHUFFLE;
      case "order" -> Deal.ORDER;
      case "loop" -> Deal.LOOP;
      case "hold" -> Deal.HOLD;
      case "random" -> Deal.RANDOM;
      default -> {
        literals.badValue(option, "`order`, `loop`, `hold`, `random` or `shuffle`", "[deal order]");
        yield Deal.SHUFFLE;
      }
    };
  }

  private static double chance(Option option, Literals literals) {
    if (Literals.only(option) instanceof Expression.Quantity share
        && share.unit().equals("%")
        && share.value() >= 0
        && share.value() <= 100) {
      return share.value() / 100;
    }
    literals.badValue(option, "a share from 0% to 100%", "[chance 30%]");
    return 1;
  }
}
