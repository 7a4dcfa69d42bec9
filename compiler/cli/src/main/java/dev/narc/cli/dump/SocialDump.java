package dev.narc.cli.dump;

import dev.narc.cli.console.Console;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.core.text.Numbers;
import dev.narc.runtime.explain.CodePrinter;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.talks.TalkTable;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Prints the parts of a {@link TablesDump} that are about exchanges and talks. */
record SocialDump(Layout layout, CodePrinter listing, Console console) {
  void printNames() {
    SocialTies ties = layout.names().ties();
    for (SocialTies.Network network : ties.networks()) {
      console.println(
          "network "
              + network.name()
              + " ["
              + Numbers.print(network.min())
              + ".."
              + Numbers.print(network.max())
              + "]");
    }
    for (SocialTies.Relation relation : ties.relations()) {
      console.println(
          "relation "
              + relation.name()
              + (relation.mutual() ? ", mutual" : "")
              + (relation.lasts() == -1 ? "" : ", lasts " + listing.lasting(relation.lasts())));
    }
    ties.tastes()
        .forEach(
            taste ->
                console.println(
                    "taste "
                        + taste.actor()
                        + (taste.likes() ? " likes " : " dislikes ")
                        + taste.tag()));
    for (SocialTable.Goal goal : SocialTable.in(layout).goals()) {
      printWeights("goal " + ties.networks().get(goal.network()).name(), "", goal.scales());
    }
  }

  /** Returns what to call an event that is neither a concept nor a point. */
  String kindOf(int event) {
    if (layout.isSignal(event)) {
      return "signal";
    } else if (SocialTable.in(layout).exchangeOf(event) != null) {
      return "exchange";
    } else if (TalkTable.in(layout).talkOf(event) != null) {
      return "talk";
    }
    return event == SocialTable.in(layout).triggers()
        ? "triggers"
        : nodes(event).findAny().isPresent() ? "node" : "outcome";
  }

  void print(int event) {
    SocialTable.Exchange exchange = SocialTable.in(layout).exchangeOf(event);
    if (exchange != null) {
      console.println(
          "  neutral "
              + Numbers.print(exchange.leastNeutral())
              + ".."
              + Numbers.print(exchange.mostNeutral())
              + (exchange.about() ? ", about them" : ""));
      exchange
          .conditions()
          .forEach(condition -> console.println("  if " + listing.node(condition)));
      printWeights("want", "  ", exchange.want());
      printWeights("accept", "  ", exchange.accept());
    }
    for (TalkTable.Talk talk : TalkTable.in(layout).talks()) {
      if (talk.event() == event) {
        console.println("  opens with " + feelings(talk.opening()));
      }
      for (TalkTable.Node node : talk.nodes()) {
        if (node.event() == event) {
          console.println("  targets " + node.targets().stream().map(Numbers::print).toList());
          node.next()
              .forEach(
                  next ->
                      console.println(
                          "  -> "
                              + layout
                                  .names()
                                  .events()
                                  .get(talk.nodes().get(next).event())
                                  .name()));
        }
      }
    }
  }

  void printPicks(int event, IntConsumer printBranch) {
    for (List<TalkTable.Pool> pick : nodes(event).flatMap(node -> node.picks().stream()).toList()) {
      console.println("  pick");
      for (TalkTable.Pool pool : pick) {
        printBranch.accept(pool.branch());
        pool.fragments()
            .forEach(
                each ->
                    console.println(
                        "      feels "
                            + feelings(each.feelings())
                            + ", times "
                            + Numbers.print(each.times())));
      }
    }
  }

  private Stream<TalkTable.Node> nodes(int event) {
    return TalkTable.in(layout).talks().stream()
        .flatMap(talk -> talk.nodes().stream())
        .filter(node -> node.event() == event);
  }

  private List<String> feelings(List<TalkTable.Feeling> feelings) {
    return feelings.stream()
        .map(
            each ->
                layout.names().variables().get(each.emotion()).member()
                    + " "
                    + Numbers.print(each.amount()))
        .toList();
  }

  private void printWeights(String title, String indent, List<Integer> scales) {
    console.println(indent + title);
    for (int scale : scales) {
      SocialTable.in(layout)
          .scales()
          .get(scale)
          .forEach(weight -> console.println(indent + "  " + listing.weight(weight)));
    }
  }
}
