package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.syntax.Document.Kind;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.table.Limits;
import dev.narc.runtime.table.Options;
import dev.narc.runtime.table.Options.Deal;
import dev.narc.runtime.table.Options.Scope;
import dev.narc.runtime.table.Script.Manner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The options of a block or a branch, with those that it inherits.
 *
 * @param manner of which a concept has only {@code silent}
 * @param about whether a trigger has a third role
 * @param cast a scene's free roles
 * @param id the option that pins a branch's identity, which is not inherited
 */
record BranchOptions(
    Kind kind,
    Options table,
    Manner manner,
    boolean also,
    boolean about,
    List<Name> cast,
    @Nullable Option id) {
  private static final int DEFAULT_PRIORITY = 5;

  /** A line of a talk waits longer than a bark, since the player will be asked to answer it. */
  private static final long PATIENCE_IN_TALK = 60_000;

  /** All that applies where every branch that fits is taken. */
  private static final List<String> OF_GATING = List.of("once", "cooldown", "chance");

  private static final List<String> OF_CHOOSING =
      List.of(
          "priority", "once", "cooldown", "deal", "chance", "boost", "recency", "silent", "final");
  private static final List<String> OF_SCRIPTS =
      List.of("also", "while", "resume", "patience", "channel", "fleeting");

  static BranchOptions defaults(Kind kind, Settings settings) {
    long recency = kind == Kind.CONCEPT ? settings.recency() : 0;
    Options table =
        kind == Kind.SCENES
            ? new Options(
                DEFAULT_PRIORITY,
                Scope.NOBODY,
                Scope.EVERYONE,
                settings.cooldown(),
                Deal.SHUFFLE,
                1,
                0,
                0,
                false,
                false)
            : ungated(DEFAULT_PRIORITY, Deal.SHUFFLE, recency, settings.uniformTies());
    long patience = Math.max(settings.patience(), kind == Kind.NODE ? PATIENCE_IN_TALK : 0);
    return new BranchOptions(
        kind,
        table,
        new Manner(false, false, "", patience, 0, false),
        kind == Kind.TRIGGER,
        false,
        List.of(),
        null);
  }

  /** A follow-up is spoken as its parent is. What decided whether that ran does not apply again. */
  BranchOptions forFollowUps(BranchOptions block) {
    return new BranchOptions(
        Kind.RESPONSE,
        ungated(table.priority(), table.deal(), block.table.recency(), table.uniform()),
        new Manner(
            false,
            block.manner.rechecks(),
            manner.channel(),
            manner.patience(),
            manner.resume(),
            manner.fleeting()),
        false,
        false,
        List.of(),
        null);
  }

  Options forTakes() {
    return ungated(DEFAULT_PRIORITY, table.deal(), 0, false);
  }

  private static Options ungated(int priority, Deal deal, long recency, boolean uniform) {
    return new Options(
        priority, Scope.NOBODY, Scope.NOBODY, 0, deal, 1, 0, recency, false, uniform);
  }

  /** Returns these options with others laid over them. */
  BranchOptions with(List<Option> written, boolean ofBranch, Resolver resolver) {
    if (written.isEmpty()) {
      return this;
    }
    Literals literals = new Literals(resolver.diagnostics);
    List<Option> options =
        known(
            literals.distinct(
                literals.lists(
                    literals.separate(written, names(true), List.of("id", "channel", "cast")),
                    kind == Kind.SCENES ? List.of("cast") : List.of(),
                    names(true)),
                ""),
            ofBranch,
            resolver);
    List<Name> roles = cast;
    boolean isAlso = also;
    boolean isAbout = about;
    Option pinned = null;
    for (Option option : options) {
      switch (option.name().key()) {
        case "also" -> isAlso = literals.flag(option, "[also]");
        case "about" -> isAbout = about(option, literals);
        case "cast" -> roles = literals.names(option, "[cast teller hearer]");
        case "id" -> pinned = option;
        default -> {}
      }
    }
    return new BranchOptions(
        kind,
        choosing(options, literals),
        manner(options, literals),
        isAlso,
        isAbout,
        roles,
        pinned);
  }

  /** Returns true, after reporting if the option is anything but {@code about them}. */
  static boolean about(Option option, Literals literals) {
    if (!Literals.word(Literals.only(option)).equals("them")) {
      literals.badValue(option, "`them` after it", "[about them]");
    }
    return true;
  }

  private Options choosing(List<Option> options, Literals literals) {
    int priority = table.priority();
    Scope once = table.once();
    Scope cooldownScope = table.cooldownScope();
    long cooldown = table.cooldown();
    Deal deal = table.deal();
    double chance = table.chance();
    int boost = table.boost();
    long recency = table.recency();
    boolean isFinal = table.isFinal();
    for (Option option : options) {
      switch (option.name().key()) {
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
        case "final" -> isFinal = literals.flag(option, "[deal order, final]");
        default -> {}
      }
    }
    return new Options(
        priority,
        once,
        cooldownScope,
        cooldown,
        deal,
        chance,
        boost,
        recency,
        isFinal,
        table.uniform());
  }

  private Manner manner(List<Option> options, Literals literals) {
    boolean silent = manner.silent();
    boolean rechecks = manner.rechecks();
    String channel = manner.channel();
    long patience = manner.patience();
    long resume = manner.resume();
    boolean fleeting = manner.fleeting();
    for (Option option : options) {
      switch (option.name().key()) {
        case "silent" -> silent = literals.flag(option, "[silent, priority 3]");
        case "while" -> rechecks = literals.flag(option, "#reloading [while]");
        case "patience" -> patience = literals.duration(option, "[patience 5s]");
        case "resume" -> resume = literals.duration(option, "[resume 30s]");
        case "fleeting" -> fleeting = literals.flag(option, "[once, fleeting]");
        case "channel" -> channel = literals.name(option, "[channel radio]");
        default -> {}
      }
    }
    return new Manner(silent, rechecks, channel, patience, resume, fleeting);
  }

  List<String> names(boolean ofBranch) {
    List<String> names =
        new ArrayList<>(kind == Kind.TRIGGER || kind == Kind.PICK ? OF_GATING : OF_CHOOSING);
    if (kind == Kind.TRIGGER) {
      names.add("about");
    } else if (kind.isScript()) {
      names.addAll(OF_SCRIPTS);
    }
    if (kind == Kind.SCENES) {
      // Scores play no part in choosing a scene, and a point plays one at a time.
      names.removeAll(List.of("boost", "recency", "also", "final"));
      names.add("cast");
    }
    if (ofBranch) {
      names.add("id");
    }
    return names;
  }

  /** Returns the options that may stand here, after reporting the others. */
  private List<Option> known(List<Option> options, boolean ofBranch, Resolver resolver) {
    List<Option> known = new ArrayList<>();
    for (Option option : options) {
      String key = option.name().key();

      if (names(ofBranch).contains(key)) {
        known.add(option);
      } else if (kind == Kind.SCENES && key.equals("again")) {
        resolver.diagnostics.report(
            option.name().span(),
            Fault.UNKNOWN_NAME,
            Hint.AGAIN_ON_POINT.with(),
            "option of a scene",
            key);
      } else if (kind == Kind.CONCEPT && OF_SCRIPTS.contains(key)) {
        resolver.diagnostics.report(
            option.name().span(),
            Fault.UNKNOWN_NAME,
            Hint.ONLY_IN_RESPONSE.with(),
            "option of a concept",
            key);
      } else {
        resolver.unknownWord(option.name(), ofBranch ? "option" : "block option", names(ofBranch));
      }
    }
    return known;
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
