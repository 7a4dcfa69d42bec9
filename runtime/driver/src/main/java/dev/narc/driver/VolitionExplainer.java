package dev.narc.driver;

import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.text.Numbers;
import dev.narc.runtime.explain.CodePrinter;
import dev.narc.runtime.social.ExchangeFinder;
import dev.narc.runtime.social.ExchangeObstacle;
import dev.narc.runtime.social.ExchangeWeigher;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.social.SocialTable.Exchange;
import dev.narc.runtime.social.Volition;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words an actor's volitions, and the weights that make them. */
record VolitionExplainer(WorldParts parts) {
  private static final int MOST_SHOWN = 8;

  /** Returns {@code flirt to mara} and the like. */
  String title(Volition volition) {
    Entity them = volition.them();
    return name(volition.exchange())
        + " to "
        + volition.you().name()
        + (them == null ? "" : " about " + them.name());
  }

  List<String> describe(Entity me, @Nullable Exchange only, @Nullable Entity target) {
    ExchangeFinder finder = finder();
    List<Entity> present = finder.actorsWith(me);
    if (target != null && !present.contains(target)) {
      present.add(target);
    }
    parts.state().dice().lookAhead();
    List<Volition> all = finder.volitions(me, present);
    all.removeIf(
        each ->
            (only != null && each.exchange().event() != only.event())
                || (target != null && each.you() != target));
    all.sort((one, other) -> Double.compare(other.sum(), one.sum()));
    List<String> lines = new ArrayList<>(List.of("wants " + me.name() + hindrance(me)));
    for (Volition volition : all.subList(0, Math.min(all.size(), MOST_SHOWN))) {
      boolean opens = finder.weigher().canOpen(volition);
      lines.add(
          (volition.sum() > 0 && opens ? "+ " : "- ")
              + title(volition)
              + ": "
              + Numbers.print(volition.sum())
              + (opens ? "" : ", but no branch of it fits"));
      addWeights(volition.exchange().want(), me, volition.you(), volition.them(), lines);
      if (only != null) {
        addOutcome(volition, lines);
      }
    }
    if (all.size() > MOST_SHOWN) {
      lines.add(
          (all.size() - MOST_SHOWN)
              + " more; to see them, name an exchange or a target, as in `wants "
              + me.name()
              + " "
              + name(all.get(MOST_SHOWN).exchange())
              + " to "
              + all.get(MOST_SHOWN).you().name()
              + "`");
    } else if (all.isEmpty()) {
      lines.add(none(me, only, target, present));
    }
    return lines;
  }

  /** Words why an exchange that has its turn was wanted, and how it is taken. */
  List<String> explain(Volition volition) {
    ExchangeWeigher weigher = finder().weigher();
    double sum =
        weigher.sum(volition.exchange().want(), volition.me(), volition.you(), volition.them());
    List<String> lines =
        new ArrayList<>(
            List.of(
                "why "
                    + volition.me().name()
                    + " wants "
                    + title(volition)
                    + ": "
                    + Numbers.print(sum)));
    addWeights(volition.exchange().want(), volition.me(), volition.you(), volition.them(), lines);
    addOutcome(volition, lines);
    return lines;
  }

  /** Words the condition that two actors fail. */
  String failedCondition(Exchange exchange, Entity me, Entity you, @Nullable Entity them) {
    int failed = finder().weigher().failedCondition(exchange, me, you, them);
    return failed < 0 || (exchange.about() && them == null)
        ? "its condition does not hold"
        : "it fails on `" + new CodePrinter(parts.layout()).node(failed) + "`";
  }

  private void addOutcome(Volition volition, List<String> lines) {
    ExchangeWeigher weigher = finder().weigher();
    int outcome = weigher.outcome(volition);
    List<Integer> accept = volition.exchange().accept();
    if (outcome >= 0) {
      double sum = weigher.sum(accept, volition.you(), volition.me(), volition.them());
      lines.add(
          "  "
              + SocialTable.OUTCOMES.get(outcome)
              + " by "
              + volition.you().name()
              + ": "
              + Numbers.print(sum));
      addWeights(accept, volition.you(), volition.me(), volition.them(), lines);
    }
  }

  private void addWeights(
      List<Integer> scales, Entity me, Entity you, @Nullable Entity them, List<String> lines) {
    for (ExchangeWeigher.Contribution each :
        finder().weigher().contributions(scales, me, you, them)) {
      String amount = (each.amount() > 0 ? "+" : "") + Numbers.print(each.amount());
      lines.add("    " + amount + " from " + new CodePrinter(parts.layout()).weight(each.weight()));
    }
  }

  private String none(
      Entity me, @Nullable Exchange only, @Nullable Entity target, List<Entity> present) {
    if (SocialTable.in(parts.layout()).exchanges().isEmpty()) {
      return "the project has no exchanges";
    } else if (only != null && target != null && target != me) {
      return name(only) + " to " + target.name() + ": " + failedCondition(only, me, target, null);
    }
    return List.of(me).containsAll(present)
        ? "nobody else is there"
        : "no exchange's condition holds";
  }

  /** Says why an actor would not act on any of this. */
  private String hindrance(Entity me) {
    Entity player = parts.state().cast().player();
    ExchangeFinder finder = finder();
    ExchangeObstacle obstacle = finder.obstacle(me, false);
    if (me == player) {
      return ", who never acts unprompted";
    } else if (player.place() == null) {
      return ", who will not act until in a place with the player";
    } else if (me.place() != player.place()) {
      return ", who will not act while the player is elsewhere";
    } else if (obstacle != null) {
      return ", who will not act while "
          + (obstacle == ExchangeObstacle.MUTED
              ? "muted"
              : obstacle == ExchangeObstacle.BUSY ? "busy" : "in a talk");
    }
    return finder.actorsWith(me).contains(me) ? "" : ", who will not act while beyond the `crowd`";
  }

  private String name(Exchange exchange) {
    return parts.state().history().name(exchange.event());
  }

  static String reason(ExchangeObstacle obstacle) {
    return switch (obstacle) {
      case SAME_ACTOR -> "each role needs a different actor";
      case REMOVED -> "one of its actors was removed";
      case MUTED -> "one of the two is muted";
      case IN_TALK -> "one of the two is in a talk";
      case BUSY -> "one of the two is busy";
      case PARTED -> "the two are no longer in one place";
      case NO_THIRD -> "nobody else is there for it to be about";
      case CONDITION -> "its condition no longer holds";
      case UNWANTED -> "it is no longer wanted";
      case NO_BRANCH -> "no branch of it fits";
      case OUT_OF_REACH -> "the way to the other took too long";
      case NO_WAY -> "the way to the other is blocked";
      case UNHEARD -> "the other cannot hear";
      case CANCELLED -> "it was cancelled";
      case CUT_SHORT -> "its script ended early";
    };
  }

  private ExchangeFinder finder() {
    return parts.addOns().openSocial().finder();
  }
}
