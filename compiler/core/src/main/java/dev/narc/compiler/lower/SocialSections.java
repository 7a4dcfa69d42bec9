package dev.narc.compiler.lower;

import dev.narc.compiler.ir.Conversations;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Society;
import dev.narc.runtime.table.Social;
import dev.narc.runtime.table.Talks;
import java.util.List;

/** Builds the sections for exchanges and talks. */
record SocialSections(Numbering events, Rows rows, CodeBuilder code, boolean strip) {
  Social social(Society society) {
    return new Social(
        society.scales().stream().map(scale -> scale.stream().map(this::weight).toList()).toList(),
        society.exchanges().stream().map(this::exchange).toList(),
        society.goals(),
        events.find(Society.TRIGGERS),
        society.triggersAbout().stream().map(rows::of).toList(),
        society.crowd(),
        society.pace());
  }

  private Social.Weight weight(Society.Weight weight) {
    String source = strip ? "" : weight.span().position() + " " + weight.span().text();
    return new Social.Weight(code.expression(weight.amount()), nodes(weight.tests()), source);
  }

  private Social.Exchange exchange(Society.Exchange exchange) {
    return new Social.Exchange(
        events.of(exchange.name()),
        exchange.about(),
        nodes(exchange.conditions()),
        exchange.want(),
        exchange.accept(),
        exchange.leastNeutral(),
        exchange.mostNeutral());
  }

  private List<Integer> nodes(List<Expr> tests) {
    return tests.stream().map(code::expression).toList();
  }

  Talks talks(Conversations conversations) {
    Conversations.Gaze gaze = conversations.gaze();
    return new Talks(
        conversations.talks().stream().map(this::talk).toList(),
        conversations.negative(),
        gaze.emphasis(),
        gaze.stare(),
        gaze.stareRate());
  }

  private Talks.Talk talk(Conversations.Talk talk) {
    return new Talks.Talk(
        events.of(talk.name()),
        talk.opening(),
        rows.of(talk.sentence()),
        talk.nodes().stream().map(this::node).toList());
  }

  private Talks.Node node(Conversations.Node node) {
    return new Talks.Node(
        events.of(node.event()),
        node.targets(),
        node.next(),
        node.picks().stream().map(pick -> pick.stream().map(this::pool).toList()).toList());
  }

  private Talks.Pool pool(Conversations.Pool pool) {
    return new Talks.Pool(rows.of(pool.branch()), pool.fragments());
  }
}
