package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Conversations;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Line;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.table.Talks;
import dev.narc.runtime.table.Talks.Feeling;
import java.util.ArrayList;
import java.util.List;

/** Checks a pick, whose branches are like a concept's but for two more marks. */
record Picks(Blocks blocks) {
  private static final List<String> MARKS = List.of("feel", "times");

  List<Conversations.Pool> check(Document.Block pick, String node) {
    BlockScope scope =
        blocks.open(Document.Kind.PICK, List.of(node), pick.options(), Standpoint.plain(false));
    List<Conversations.Pool> pools = new ArrayList<>();
    for (Document.Branch written : pick.branches()) {
      List<Talks.Fragment> fragments = written.lines().stream().map(this::fragment).toList();
      List<Line> lines = written.lines().stream().map(Picks::withoutOwnMarks).toList();
      if (lines.isEmpty() && !written.steps().isEmpty() && !written.broken()) {
        blocks.resolver.diagnostics.report(
            written.header().span(), Fault.EMPTY_BRANCH, Hint.ADD_FRAGMENT.with());
      }
      scope
          .pool(
              new Document.Branch(
                  written.filter(),
                  written.header(),
                  lines,
                  written.steps(),
                  List.of(),
                  written.broken()))
          .ifPresent(branch -> pools.add(new Conversations.Pool(branch, fragments)));
    }
    pools.forEach(pool -> blocks.branches.add(pool.branch()));
    return pools;
  }

  static void unknownEmotion(Name name, Resolver resolver) {
    resolver.unknownName(
        name,
        "emotion",
        Hint.DECLARE.with("@emotion " + name.key() + " [0..10]"),
        resolver.symbols.emotions);
  }

  private static Line withoutOwnMarks(Line line) {
    List<Option> marks =
        line.marks().stream().filter(mark -> !MARKS.contains(mark.name().key())).toList();
    return new Line(line.pieces(), marks, line.sequels(), line.text(), line.span());
  }

  private Talks.Fragment fragment(Line line) {
    Literals literals = new Literals(blocks.resolver.diagnostics);
    List<Option> marks =
        line.marks().stream().filter(mark -> MARKS.contains(mark.name().key())).toList();
    List<Feeling> feelings = new ArrayList<>();
    double times = 1;
    for (Option mark : literals.distinct(marks, "feel")) {
      if (mark.name().key().equals("times")) {
        times = literals.number(mark, "{@times -1}");
        continue;
      }
      // The grammar has seen to it that names and numbers take turns.
      for (int i = 0; i < mark.values().size(); i += 2) {
        Name name = ((Expression.Word) mark.values().get(i)).name();
        Expression amount = mark.values().get(i + 1);
        Symbols.Emotion emotion = blocks.resolver.symbols.emotions.get(name.key());
        if (emotion == null) {
          unknownEmotion(name, blocks.resolver);
        } else {
          blocks.resolver.mentions.use(Symbol.Kind.VARIABLE, "actor", name);
          feelings.add(
              new Feeling(
                  emotion.variable(),
                  literals.number(
                      new Option(name, List.of(amount), amount.span()), "{@feel anger +3}")));
        }
      }
    }
    return new Talks.Fragment(feelings, times);
  }
}
