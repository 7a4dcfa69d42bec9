package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.index.Mention;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Society;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Document.Block;
import dev.narc.compiler.syntax.Document.Kind;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.table.Social;
import dev.narc.runtime.table.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks exchanges, weights and goals. Any number of blocks may name one exchange: their branches,
 * weights, conditions and intents add up.
 */
final class Exchanges {
  private static final List<String> OWN_OPTIONS = List.of("intent", "about", "neutral");

  private final Blocks blocks;
  private final Resolver resolver;
  private final Literals literals;
  private final Table<Draft> drafts = new Table<>();
  private final Table<Set<Draft>> intents = new Table<>();
  private final List<List<Society.Weight>> scales = new ArrayList<>();
  private final Map<String, List<Integer>> goals = new LinkedHashMap<>();

  /** What has been gathered of one exchange. */
  private static final class Draft {
    final String name;
    final boolean about;
    final List<Expr> conditions = new ArrayList<>();
    final List<Integer> want = new ArrayList<>();
    final List<Integer> accept = new ArrayList<>();
    Literals.Bounds neutral = new Literals.Bounds(0, 0);
    @Nullable Span neutralSpan;
    boolean hasBranches;

    Draft(String name, boolean about) {
      this.name = name;
      this.about = about;
    }
  }

  Exchanges(Blocks blocks) {
    this.blocks = blocks;
    this.resolver = blocks.resolver;
    this.literals = new Literals(resolver.diagnostics);
    Table<Boolean> declared = resolver.symbols.exchanges;
    for (String name : declared.names()) {
      drafts.put(
          name, new Draft(name, Objects.requireNonNull(declared.get(name))), declared.span(name));
    }
  }

  /** Declares the exchanges of a block, and the events that count their outcomes. */
  static void declare(Block block, Resolver resolver) {
    Symbols symbols = resolver.symbols;
    boolean about =
        block.options().stream().anyMatch(option -> option.name().key().equals("about"));
    for (Name name : block.names()) {
      Boolean known = symbols.exchanges.get(name.key());
      if (known == null) {
        resolver.isFreeName(name, "an exchange");
        resolver.isNew(name.key(), name.span(), symbols.concepts, symbols.signals);
        symbols.addEvent(name.key(), name.span());
        Social.OUTCOMES.forEach(outcome -> symbols.addEvent(name.key() + "." + outcome, null));
      }
      symbols.exchanges.put(name.key(), about || Objects.equals(known, true), name.span());
    }
  }

  Society check(List<Block> all) {
    all.stream().filter(block -> block.kind() == Kind.EXCHANGE).forEach(this::checkExchange);
    for (Block block : all) {
      if (block.kind().isWeights()) {
        block
            .options()
            .forEach(
                option -> resolver.unknownWord(option.name(), "block option", List.of("replace")));
        resolver.answer(List.of());
        if (block.kind() == Kind.GOAL) {
          checkGoal(block);
        } else {
          checkWeights(block, block.kind(), named(block.names()));
        }
      }
    }
    List<String> networks = List.copyOf(resolver.symbols.networks.names());
    return new Society(
        scales,
        drafts.values().stream().map(this::finish).toList(),
        goals.entrySet().stream()
            .map(goal -> new Social.Goal(networks.indexOf(goal.getKey()), goal.getValue()))
            .toList(),
        blocks.triggersAbout,
        blocks.settings.crowd(),
        blocks.settings.pace());
  }

  private void checkExchange(Block block) {
    List<Draft> own =
        block.names().stream()
            .map(name -> Objects.requireNonNull(drafts.get(name.key())))
            .distinct()
            .toList();
    Standpoint ofScript =
        new Standpoint(null, own.size() == 1 ? own.get(0).name : null, true, hasThem(own));
    List<String> events = own.stream().map(draft -> draft.name).toList();
    BlockScope scope =
        blocks.open(Kind.EXCHANGE, events, takeOwnOptions(block.options(), own), ofScript);
    blocks.responses.addAll(new Responses(scope).check(block.branches()));
    for (Draft draft : own) {
      draft.hasBranches |= !block.branches().isEmpty();
      resolver.standpoint = new Standpoint(null, draft.name, false, draft.about);
      draft.conditions.addAll(blocks.expressions.checkParts(block.opener().condition()));
    }
    checkWeights(block, Kind.WANT, own);
    checkWeights(block, Kind.ACCEPT, own);
  }

  /** Applies the options that are about the exchanges, and returns those about their branches. */
  private List<Option> takeOwnOptions(List<Option> written, List<Draft> own) {
    List<String> known = new ArrayList<>(OWN_OPTIONS);
    known.addAll(BranchOptions.defaults(Kind.EXCHANGE, blocks.settings).names(false));
    List<Option> rest = new ArrayList<>();
    List<String> intent = List.of("intent");
    for (Option option :
        literals.distinct(
            literals.lists(
                literals.separate(written, known, List.of("intent", "channel")), intent, known),
            "")) {
      switch (option.name().key()) {
        case "about" -> BranchOptions.about(option, literals);
        case "intent" ->
            literals.names(option, "[intent romance]").forEach(name -> addIntent(name, own));
        case "neutral" -> own.forEach(draft -> setNeutral(option, draft));
        default -> {
          if (known.contains(option.name().key())) {
            rest.add(option);
          } else {
            resolver.unknownWord(option.name(), "option of an exchange", known);
          }
        }
      }
    }
    return rest;
  }

  private void addIntent(Name name, List<Draft> own) {
    Set<Draft> members = Objects.requireNonNullElseGet(intents.get(name.key()), LinkedHashSet::new);
    members.addAll(own);
    resolver.mentions.note(
        Symbol.of(Symbol.Kind.INTENT, name.key()), name, Mention.Form.DECLARATION);
    intents.put(name.key(), members, name.span());
  }

  /** The project's blocks come first, and its word stands against the library's. */
  private void setNeutral(Option option, Draft draft) {
    List<Expression> ends = option.values();
    if (draft.neutralSpan != null) {
      if (!option.span().isInLibrary()) {
        resolver.diagnostics.report(
            option.span(),
            Fault.GIVEN_TWICE,
            Hint.SEE.with(draft.neutralSpan.position()),
            "neutral");
      }
    } else if (ends.size() == 2
        && ends.get(0) instanceof Expression.Quantity least
        && ends.get(1) instanceof Expression.Quantity most
        && least.value() <= most.value()) {
      draft.neutral = new Literals.Bounds(literals.number(least), literals.number(most));
      draft.neutralSpan = option.span();
    } else {
      literals.badValue(option, "the least and the most", "[neutral -1..1]");
    }
  }

  /** Returns the exchanges that have these names or intents. */
  private List<Draft> named(List<Name> names) {
    Set<Draft> named = new LinkedHashSet<>();
    for (Name name : names) {
      Draft draft = drafts.get(name.key());
      if (draft != null) {
        resolver.mentions.use(Symbol.Kind.EXCHANGE, name);
        named.add(draft);
      } else if (intents.has(name.key())) {
        resolver.mentions.use(Symbol.Kind.INTENT, name);
      } else if (!name.span().isInLibrary()) {
        resolver.unknownName(
            name,
            "exchange or intent",
            Hint.DECLARE.with("@exchange " + name.key()),
            drafts,
            intents);
      }
      named.addAll(Objects.requireNonNullElse(intents.get(name.key()), Set.of()));
    }
    return List.copyOf(named);
  }

  /**
   * Makes one scale that the exchanges share, and one for each of the weights that read {@code
   * this}.
   */
  private void checkWeights(Block block, Kind kind, List<Draft> sharers) {
    String decider =
        kind == Kind.WANT ? "the one who would start the exchange" : "the one approached";
    List<Society.Weight> shared = new ArrayList<>();
    List<Document.Weight> particular = new ArrayList<>();
    for (Document.Weight written :
        sharers.isEmpty() ? List.<Document.Weight>of() : block.weights()) {
      if (written.kind() == kind) {
        resolver.usedThis = false;
        Society.Weight weight =
            weight(written, new Standpoint(decider, sharers.get(0).name, false, hasThem(sharers)));
        if (resolver.usedThis && sharers.size() > 1) {
          particular.add(written);
        } else {
          shared.add(weight);
        }
      }
    }
    List<Integer> common = store(shared);
    for (Draft draft : sharers) {
      Standpoint own = new Standpoint(decider, draft.name, false, hasThem(sharers));
      List<Integer> numbers = kind == Kind.WANT ? draft.want : draft.accept;
      numbers.addAll(common);
      numbers.addAll(store(particular.stream().map(written -> weight(written, own)).toList()));
    }
  }

  private void checkGoal(Block block) {
    Standpoint standpoint = new Standpoint("the one who has the goal", null, false, false);
    List<Integer> scale =
        store(block.weights().stream().map(written -> weight(written, standpoint)).toList());
    for (Name name : block.names()) {
      if (resolver.symbols.networks.has(name.key())) {
        resolver.mentions.use(Symbol.Kind.NETWORK, name);
        goals.computeIfAbsent(name.key(), unused -> new ArrayList<>()).addAll(scale);
      } else {
        resolver.unknownName(
            name,
            "network",
            Hint.DECLARE.with("@network " + name.key() + " [-10..10]"),
            resolver.symbols.networks);
      }
    }
  }

  private Society.Weight weight(Document.Weight written, Standpoint standpoint) {
    resolver.standpoint = standpoint;
    return new Society.Weight(
        blocks.expressions.check(written.amount(), Type.NUMBER),
        blocks.expressions.checkParts(written.test()),
        written.span());
  }

  /** Returns the position of a new scale, or nothing if it would be empty. */
  private List<Integer> store(List<Society.Weight> weights) {
    return !weights.isEmpty() && scales.add(weights) ? List.of(scales.size() - 1) : List.of();
  }

  /** A block whose names could not be read gets the benefit of the doubt. */
  private static boolean hasThem(List<Draft> drafts) {
    return drafts.isEmpty() || drafts.stream().anyMatch(draft -> draft.about);
  }

  private Society.Exchange finish(Draft draft) {
    if (!draft.hasBranches) {
      resolver.diagnostics.report(
          Objects.requireNonNull(drafts.span(draft.name)),
          Fault.EMPTY_BRANCH,
          Hint.ADD_SCRIPT.with());
    }
    return new Society.Exchange(
        draft.name,
        draft.about,
        draft.conditions,
        draft.want,
        draft.accept,
        draft.neutral.min(),
        draft.neutral.max());
  }
}
