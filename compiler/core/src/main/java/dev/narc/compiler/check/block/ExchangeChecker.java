package dev.narc.compiler.check.block;

import dev.narc.compiler.check.expr.ExpressionChecker;
import dev.narc.compiler.check.expr.Scope;
import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.LiteralReader;
import dev.narc.compiler.check.option.OptionSet;
import dev.narc.compiler.check.option.Settings;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.SocialRules;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Document.Block;
import dev.narc.compiler.syntax.Document.Kind;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.social.SocialTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks exchanges, weights and goals. Any number of blocks may name one exchange: their branches,
 * weights, conditions and intents add up.
 */
final class ExchangeChecker {

  private final BlockChecker blocks;
  private final Resolver resolver;
  private final LiteralReader literals;

  private final NameTable<Boolean> declared;
  private final Map<String, Draft> drafts = new LinkedHashMap<>();
  private final NameTable<Set<Draft>> intents = new NameTable<>();
  private final List<List<SocialRules.Weight>> weightLists = new ArrayList<>();
  private final Map<String, List<Integer>> goals = new LinkedHashMap<>();

  /** What has been gathered of one exchange. */
  private static final class Draft {
    final String name;
    final boolean about;
    final List<Expr> conditions = new ArrayList<>();
    final List<Integer> want = new ArrayList<>();
    final List<Integer> accept = new ArrayList<>();
    LiteralReader.Bounds neutral = new LiteralReader.Bounds(0, 0);
    @Nullable Span neutralSpan;
    boolean hasBranches;

    Draft(String name, boolean about) {
      this.name = name;
      this.about = about;
    }
  }

  ExchangeChecker(BlockChecker blocks) {
    this.blocks = blocks;
    this.resolver = blocks.resolver;
    this.literals = resolver.literals;

    this.declared = resolver.symbols.exchanges;
    for (String name : declared.names()) {
      drafts.put(name, new Draft(name, Objects.requireNonNull(declared.get(name))));
    }
  }

  SocialRules check(List<Block> all, List<Branch> triggersAbout) {
    all.stream().filter(block -> block.kind() == Kind.EXCHANGE).forEach(this::checkExchange);
    for (Block block : all) {
      if (block.kind().isWeights()) {
        block.options().forEach(each -> KnownOptions.OF_WEIGHTS.reportUnknown(literals, each));
        if (block.kind() == Kind.GOAL) {
          checkGoal(block);
        } else {
          checkWeights(block, block.kind(), named(block.names()));
        }
      }
    }
    List<String> networks = List.copyOf(resolver.symbols.networks.names());
    return new SocialRules(
        weightLists,
        drafts.values().stream().map(this::finish).toList(),
        goals.entrySet().stream()
            .map(goal -> new SocialTable.Goal(networks.indexOf(goal.getKey()), goal.getValue()))
            .toList(),
        triggersAbout,
        blocks.settings.get(Settings.CROWD),
        blocks.settings.get(Settings.PACE));
  }

  private void checkExchange(Block block) {
    List<String> events = BlockChecker.events(block);
    List<Draft> own = events.stream().map(drafts::get).toList();
    Scope ofScript = Scope.ofExchange(own.size() == 1 ? own.get(0).name : null, true, hasThem(own));

    List<Option> options = takeOwnOptions(block.options(), own);
    blocks.addScripts(block, blocks.open(Kind.EXCHANGE, events, options, ofScript));
    for (Draft draft : own) {
      draft.hasBranches |= !block.branches().isEmpty();
      Scope scope = Scope.ofExchange(draft.name, false, draft.about);
      draft.conditions.addAll(
          new ExpressionChecker(resolver, scope).checkParts(block.opener().condition()));
    }
    checkWeights(block, Kind.WANT, own);
    checkWeights(block, Kind.ACCEPT, own);
  }

  /** Applies the options that are about the exchanges, and returns those about their branches. */
  private List<Option> takeOwnOptions(List<Option> written, List<Draft> own) {
    OptionSet allowed = KnownOptions.OF_EXCHANGE.plus(KnownOptions.ofBlock(Kind.EXCHANGE));
    List<Option> rest = new ArrayList<>();
    for (Option option : allowed.readMended(literals, written).options()) {
      if (KnownOptions.INTENT.describes(option)) {
        KnownOptions.INTENT.read(literals, option).forEach(name -> addIntent(name, own));
      } else if (KnownOptions.NEUTRAL.describes(option)) {
        own.forEach(draft -> setNeutral(option, draft));
      } else if (KnownOptions.ABOUT.describes(option)) {
        // Declaring has applied it, so it is read only for its errors.
        KnownOptions.ABOUT.read(literals, option);
      } else {
        rest.add(option);
      }
    }
    return rest;
  }

  private void addIntent(Name name, List<Draft> own) {
    Set<Draft> members = Objects.requireNonNullElseGet(intents.get(name.key()), LinkedHashSet::new);
    members.addAll(own);
    resolver.declares(Symbol.Kind.INTENT, "", name);
    intents.put(name, members);
  }

  /** The first {@code neutral} holds, and the project's blocks come before the library's. */
  private void setNeutral(Option option, Draft draft) {
    if (draft.neutralSpan == null) {
      Optional<LiteralReader.Bounds> bounds = KnownOptions.NEUTRAL.read(literals, option);
      draft.neutral = bounds.orElse(draft.neutral);
      draft.neutralSpan = bounds.isPresent() ? option.span() : null;
    } else if (!option.span().isInLibrary()) {
      Hint.Advice advice = Hint.SEE.with(draft.neutralSpan.position());
      resolver.report(option.span(), Fault.GIVEN_TWICE, advice, "neutral");
    }
  }

  /** Returns the exchanges that have these names or intents. */
  private List<Draft> named(List<Name> names) {
    Set<Draft> named = new LinkedHashSet<>();
    for (Name name : names) {
      Draft draft = drafts.get(name.key());
      if (draft != null) {
        resolver.mention(Symbol.Kind.EXCHANGE, name);
        named.add(draft);
      } else if (intents.has(name.key())) {
        resolver.mention(Symbol.Kind.INTENT, name);
      } else if (!name.span().isInLibrary()) {
        Hint.Advice advice = Hint.DECLARE.with("@exchange " + name.key());
        resolver.unknownName(name, "exchange or intent", advice, declared, intents);
      }
      named.addAll(Objects.requireNonNullElse(intents.get(name.key()), Set.of()));
    }
    return List.copyOf(named);
  }

  /**
   * Stores one list of weights for all the exchanges, and for each a list of those that read {@code
   * this}.
   */
  private void checkWeights(Block block, Kind kind, List<Draft> sharers) {
    String decider =
        kind == Kind.WANT ? "the one who would start the exchange" : "the one approached";
    List<SocialRules.Weight> shared = new ArrayList<>();
    List<Document.Weight> particular = new ArrayList<>();
    for (Document.Weight written : block.weights()) {
      if (written.kind() == kind && !sharers.isEmpty()) {
        ExpressionChecker expressions =
            new ExpressionChecker(
                resolver, Scope.ofWeight(decider, sharers.get(0).name, hasThem(sharers)));
        SocialRules.Weight weight = weight(written, expressions);
        if (sharers.size() > 1
            && expressions.scopeUses().stream().anyMatch(use -> use.key().equals("this"))) {
          particular.add(written);
        } else {
          shared.add(weight);
        }
      }
    }
    List<Integer> common = store(shared);
    for (Draft draft : sharers) {
      Scope own = Scope.ofWeight(decider, draft.name, hasThem(sharers));
      List<Integer> numbers = kind == Kind.WANT ? draft.want : draft.accept;
      numbers.addAll(common);
      numbers.addAll(store(weights(particular, own)));
    }
  }

  private void checkGoal(Block block) {
    Scope scope = Scope.ofWeight("the one who has the goal", null, false);
    List<Integer> weightList = store(weights(block.weights(), scope));
    for (Name name : block.names()) {
      Hint.Advice advice = Hint.DECLARE.with("@network " + name.key() + " [-10..10]");
      if (resolver.find(Symbol.Kind.NETWORK, resolver.symbols.networks, name, advice) != null) {
        goals.computeIfAbsent(name.key(), unused -> new ArrayList<>()).addAll(weightList);
      }
    }
  }

  private List<SocialRules.Weight> weights(List<Document.Weight> written, Scope scope) {
    ExpressionChecker expressions = new ExpressionChecker(resolver, scope);
    return written.stream().map(each -> weight(each, expressions)).toList();
  }

  private static SocialRules.Weight weight(Document.Weight written, ExpressionChecker expressions) {
    Expr amount = expressions.check(written.amount(), Type.NUMBER);
    return new SocialRules.Weight(amount, expressions.checkParts(written.test()), written.span());
  }

  /** Returns the position of a new list of weights, or nothing if it would be empty. */
  private List<Integer> store(List<SocialRules.Weight> weights) {
    return !weights.isEmpty() && weightLists.add(weights)
        ? List.of(weightLists.size() - 1)
        : List.of();
  }

  /** A block whose names could not be read may use {@code them}, to spare a second error. */
  private static boolean hasThem(List<Draft> drafts) {
    return drafts.isEmpty() || drafts.stream().anyMatch(draft -> draft.about);
  }

  private SocialRules.Exchange finish(Draft draft) {
    if (!draft.hasBranches) {
      resolver.report(
          Objects.requireNonNull(declared.span(draft.name)), Fault.EMPTY_BRANCH, Hint.ADD_SCRIPT);
    }
    return new SocialRules.Exchange(
        draft.name,
        draft.about,
        draft.conditions,
        draft.want,
        draft.accept,
        draft.neutral.min(),
        draft.neutral.max());
  }
}
