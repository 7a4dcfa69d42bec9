package dev.narc.compiler.reference;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Branch.Line;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.compiler.reference.PlainFacts.Roles;
import dev.narc.runtime.core.state.ChangeCounter;
import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.Options.Deal;
import dev.narc.runtime.core.table.Options.Scope;
import dev.narc.runtime.core.text.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Chooses as the language reference describes it, straight from the typed program: no tables, no
 * index, no early exit, and a copy of the state for every attempt. With the runtime it shares only
 * the dice and the printing of numbers.
 */
final class PlainChooser {
  private record Use(String concept, Branch branch, Roles roles) {}

  /** The branches and lines that have been used, and what the present request has said so far. */
  private static final class Usage {
    final Map<List<Object>, Long> usedAt = new HashMap<>();
    final Map<String, Integer> lastBranch = new HashMap<>();
    final Map<Integer, Integer> lastLine = new HashMap<>();
    final Map<Integer, List<Integer>> decks = new HashMap<>();
    final Set<Long> spent = new HashSet<>();
    final List<Use> uses = new ArrayList<>();
    String text = "";
    int alternatives;

    Usage copy() {
      Usage copy = new Usage();
      copy.usedAt.putAll(usedAt);
      copy.lastBranch.putAll(lastBranch);
      copy.lastLine.putAll(lastLine);
      copy.decks.putAll(decks);
      copy.spent.addAll(spent);
      copy.uses.addAll(uses);
      copy.text = text;
      copy.alternatives = alternatives;
      return copy;
    }
  }

  final PlainFacts facts;
  private final List<Branch> branches;
  private final Dice dice;
  private Usage usage = new Usage();

  PlainChooser(Project project, long seed) {
    this.facts = new PlainFacts(project);
    this.branches = project.branches();
    this.dice = new Dice(seed, new ChangeCounter());
  }

  /** Returns the line, or null. */
  String say(String concept, Roles roles) {
    dice.nextRequest();
    facts.roll = dice.percent();
    usage.uses.clear();
    usage.text = "";
    usage.alternatives = 0;
    choose(concept, roles);
    usage.uses.forEach(use -> facts.record(use.concept(), use.roles()));
    usage.uses.forEach(use -> use.branch().effects().forEach(each -> facts.run(each, use.roles())));
    return usage.text.isBlank() ? null : usage.text.strip();
  }

  private boolean choose(String concept, Roles roles) {
    Integer last = usage.lastBranch.get(concept);
    List<Branch> ranked =
        branches.stream()
            .filter(branch -> branch.events().contains(concept) && fits(branch, roles))
            .sorted(
                Comparator.comparingInt((Branch branch) -> branch.options().priority())
                    .thenComparingLong(branch -> -score(branch, roles))
                    .thenComparing(
                        branch ->
                            last != null && last == branch.key() && !branch.options().uniform())
                    .thenComparingInt(branch -> -dice.tie(branch.key(), usage.uses.size())))
            .toList();
    for (Branch branch : ranked) {
      Usage before = usage.copy();
      int partsSaid = usage.uses.size();
      usage.uses.add(new Use(concept, branch, roles));
      if (branch.lines().isEmpty() || deal(branch, roles, partsSaid)) {
        usage.usedAt.put(List.of(branch.key()), facts.now);
        usage.usedAt.put(List.of(branch.key(), roles.me()), facts.now);
        usage.lastBranch.put(concept, branch.key());
        return true;
      }
      usage = before;
      if (branch.options().isFinal()) {
        return false;
      }
    }
    return false;
  }

  private boolean fits(Branch branch, Roles roles) {
    Options options = branch.options();
    for (Branch.Term term : branch.terms()) {
      boolean missing = roles.you() == null && facts.readsYou(term.test());
      if (!term.optional() && (missing || !facts.holds(term.test(), roles))) {
        return false;
      }
    }
    Long cooledFrom = usedAt(branch, options.cooldownScope(), roles);
    boolean needsYou =
        branch.effects().stream().anyMatch(effect -> effect.roles() != 0)
            || (!branch.lines().isEmpty()
                && branch.lines().stream().allMatch(line -> line.text().roles() != 0));
    return (roles.you() != null || !needsYou)
        && usedAt(branch, options.once(), roles) == null
        && (cooledFrom == null || facts.now - cooledFrom >= options.cooldown())
        && dice.chance(branch.key()) < options.chance();
  }

  private Long usedAt(Branch branch, Scope scope, Roles roles) {
    return switch (scope) {
      case NOBODY -> null;
      case EVERYONE -> usage.usedAt.get(List.of(branch.key()));
      case SPEAKER -> usage.usedAt.get(List.of(branch.key(), roles.me()));
    };
  }

  private long score(Branch branch, Roles roles) {
    long terms = branch.terms().stream().filter(term -> facts.holds(term.test(), roles)).count();
    long specificity = Math.max(0, terms + branch.options().boost());
    long window = branch.options().recency();
    Long used = usedAt(branch, Scope.EVERYONE, roles);
    long freshness =
        used == null || window == 0 ? 1000 : 1000 * Math.min(facts.now - used, window) / window;
    return (specificity + 1) * freshness;
  }

  private boolean deal(Branch branch, Roles roles, int partsSaid) {
    Deal mode = branch.options().deal();
    Set<Integer> passedOver = new HashSet<>();
    List<Integer> deck = usage.decks.getOrDefault(branch.key(), fullDeck(branch));
    if (dealFrom(deck, branch, roles, partsSaid, passedOver)) {
      return true;
    }
    if (mode == Deal.SHUFFLE || mode == Deal.LOOP) {
      return dealFrom(fullDeck(branch), branch, roles, partsSaid, passedOver);
    }
    int finalLine = branch.lines().size() - 1;
    return mode == Deal.HOLD
        && fullDeck(branch).contains(finalLine)
        && attempt(branch, finalLine, roles, deck);
  }

  private boolean dealFrom(
      List<Integer> deck, Branch branch, Roles roles, int partsSaid, Set<Integer> passedOver) {
    while (true) {
      List<Integer> cards = deck.stream().filter(card -> !passedOver.contains(card)).toList();
      if (cards.isEmpty()) {
        return false;
      }
      Deal mode = branch.options().deal();
      List<Integer> choices = mode == Deal.SHUFFLE ? withoutRepeating(cards, branch) : cards;
      long roll = dice.card(branch.key(), partsSaid, passedOver.size(), choices.size());
      Integer card = choices.get(mode == Deal.SHUFFLE || mode == Deal.RANDOM ? (int) roll : 0);
      List<Integer> rest = new ArrayList<>(deck);
      if (mode != Deal.RANDOM) {
        rest.remove(card);
      }
      if (attempt(branch, card, roles, rest)) {
        return true;
      }
      passedOver.add(card);
    }
  }

  private List<Integer> withoutRepeating(List<Integer> cards, Branch branch) {
    Integer last = usage.lastLine.get(branch.key());
    List<Integer> others = cards.stream().filter(card -> !card.equals(last)).toList();
    List<Integer> majority =
        others.stream()
            .filter(card -> 2 * Collections.frequency(cards, card) > cards.size())
            .toList();
    return others.isEmpty() ? cards : majority.isEmpty() ? others : majority;
  }

  private List<Integer> fullDeck(Branch branch) {
    List<Integer> deck = new ArrayList<>();
    for (int i = 0; i < branch.lines().size(); i++) {
      Line line = branch.lines().get(i);
      if (!usage.spent.contains(line.id().hash())) {
        deck.addAll(Collections.nCopies(line.marks().weight(), i));
      }
    }
    return deck;
  }

  private boolean attempt(Branch branch, int position, Roles roles, List<Integer> deckAfter) {
    Line line = branch.lines().get(position);
    Usage before = usage.copy();
    if ((roles.you() == null && line.text().roles() != 0) || !compose(line.text(), branch, roles)) {
      usage = before;
      return false;
    }
    boolean once = line.marks().once();
    usage.decks.put(
        branch.key(), deckAfter.stream().filter(card -> !once || card != position).toList());
    usage.lastLine.put(branch.key(), position);
    if (once) {
      usage.spent.add(line.id().hash());
    }
    return true;
  }

  private boolean compose(TextPiece piece, Branch branch, Roles roles) {
    if (piece instanceof TextPiece.Words words) {
      usage.text += words.text();
    } else if (piece instanceof TextPiece.Show show) {
      usage.text +=
          show.value().type().isNumeric()
              ? Numbers.print(facts.number(show.value(), roles))
              : facts.holder(show.value(), roles);
    } else if (piece instanceof TextPiece.Call call) {
      String to = call.listener() == null ? roles.you() : facts.holder(call.listener(), roles);
      return choose(call.concept(), new Roles(roles.me(), to));
    } else if (piece instanceof TextPiece.Alternatives each) {
      int arm = dice.alternative(branch.key(), usage.alternatives++, each.arms().size());
      return compose(each.arms().get(arm), branch, roles);
    } else {
      return ((TextPiece.Sequence) piece)
          .pieces().stream().allMatch(each -> compose(each, branch, roles));
    }
    return true;
  }
}
