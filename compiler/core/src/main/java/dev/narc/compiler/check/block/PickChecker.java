package dev.narc.compiler.check.block;

import dev.narc.compiler.check.expr.Scope;
import dev.narc.compiler.check.option.KnownMarks;
import dev.narc.compiler.check.option.OptionSet;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Talks;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Line;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.talks.TalkTable;
import dev.narc.runtime.talks.TalkTable.Feeling;
import java.util.ArrayList;
import java.util.List;

/** Checks a pick, whose branches are like a concept's but for two more marks. */
record PickChecker(BlockChecker blocks) {
  List<Talks.Pool> check(Document.Block pick, String node, List<Option> options) {
    BranchChecker checker =
        blocks.open(Document.Kind.PICK, List.of(node), options, Scope.plain(false));
    List<Talks.Pool> pools = new ArrayList<>();
    for (Document.Branch written : pick.branches()) {
      List<TalkTable.Fragment> fragments = written.lines().stream().map(this::fragment).toList();
      if (written.lines().isEmpty() && !written.steps().isEmpty() && !written.broken()) {
        blocks.resolver.report(written.header().span(), Fault.EMPTY_BRANCH, Hint.ADD_FRAGMENT);
      }
      checker.pool(written).ifPresent(branch -> pools.add(new Talks.Pool(branch, fragments)));
    }

    return pools;
  }

  private TalkTable.Fragment fragment(Line line) {
    OptionSet.Values marks = new OptionSet.Values(blocks.resolver.literals, line.marks());
    List<Feeling> feelings = new ArrayList<>();
    for (Option mark : marks.written(KnownMarks.FEEL)) {
      for (int i = 0; i < mark.values().size(); i += 2) {
        Name name = ((Expression.Word) mark.values().get(i)).name();
        Expression amount = mark.values().get(i + 1);
        Symbols.Emotion emotion = blocks.resolver.emotion(name);
        if (emotion != null) {
          Option one = new Option(name, List.of(amount), amount.span());
          feelings.add(
              new Feeling(emotion.variable(), KnownMarks.FEEL.read(marks.literals(), one)));
        }
      }
    }
    return new TalkTable.Fragment(feelings, marks.get(KnownMarks.TIMES, 1.0));
  }
}
