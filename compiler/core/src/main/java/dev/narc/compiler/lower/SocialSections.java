package dev.narc.compiler.lower;

import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.SocialRules;
import dev.narc.compiler.ir.Talks;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.talks.TalkTable;
import java.util.List;

/** Builds the sections for exchanges and talks. */
record SocialSections(NameNumbers events, BranchRows rows, CodeBuilder code, boolean strip) {
  SocialTable social(SocialRules socialRules) {
    return new SocialTable(
        socialRules.weightLists().stream()
            .map(weightList -> weightList.stream().map(this::weight).toList())
            .toList(),
        socialRules.exchanges().stream().map(this::exchange).toList(),
        socialRules.goals(),
        events.find(SocialRules.TRIGGERS),
        socialRules.triggersAbout().stream().map(rows::of).toList(),
        socialRules.crowd(),
        socialRules.pace());
  }

  private SocialTable.Weight weight(SocialRules.Weight weight) {
    String source = strip ? "" : weight.span().position() + " " + weight.span().text();
    return new SocialTable.Weight(code.expression(weight.amount()), nodes(weight.tests()), source);
  }

  private SocialTable.Exchange exchange(SocialRules.Exchange exchange) {
    return new SocialTable.Exchange(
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

  TalkTable talks(Talks talks) {
    Talks.Gaze gaze = talks.gaze();
    return new TalkTable(
        talks.all().stream().map(this::talk).toList(),
        talks.negative(),
        gaze.emphasis(),
        gaze.stare(),
        gaze.stareRate());
  }

  private TalkTable.Talk talk(Talks.Talk talk) {
    return new TalkTable.Talk(
        events.of(talk.name()),
        talk.opening(),
        rows.of(talk.sentence()),
        talk.nodes().stream().map(this::node).toList());
  }

  private TalkTable.Node node(Talks.Node node) {
    return new TalkTable.Node(
        events.of(node.event()),
        node.targets(),
        node.next(),
        node.picks().stream().map(pick -> pick.stream().map(this::pool).toList()).toList());
  }

  private TalkTable.Pool pool(Talks.Pool pool) {
    return new TalkTable.Pool(rows.of(pool.branch()), pool.fragments());
  }
}
