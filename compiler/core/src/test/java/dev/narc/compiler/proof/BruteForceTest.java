package dev.narc.compiler.proof;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.command.CommandCompiler;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.lower.Lowering;
import dev.narc.compiler.source.SourceFile;
import dev.narc.driver.Driver;
import dev.narc.driver.OutputLine;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Holder;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Place;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.Rank;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Compares the findings on small projects with what the runtime does in every state. */
class BruteForceTest {
  private static final String DECLARATIONS =
      """
      @trait trade: cook, groom
      @tag wet, lame
      @var actor.n = 1 [0..2]
      @var world.sky = "Fair"
      @query lucky(): bool
      @define soaked = wet and world.sky == "rain"
      @concept hi
      """;

  /** One value from each stretch that the tests below tell apart. NaN leaves it unset. */
  private static final List<Double> NUMBERS = List.of(Double.NaN, 0.0, 0.5, 1.0, 1.5, 2.0);

  @Property(seed = "1", tries = 150, shrinking = ShrinkingMode.OFF)
  void theFindingsAreThoseOfEveryState(@ForAll long seed) {
    String source = new ProjectGenerator(new Random(seed)).project();
    Project project =
        Compilation.of(List.of(SourceFile.of("all.txt", source)), Set.of(Fault.NEVER_FITS))
            .project()
            .orElseThrow();
    List<Diagnostic> findings =
        Proofs.of(project, Set.of(Fault.TAG_NEVER_READ, Fault.VARIABLE_NEVER_READ));

    assertWithMessage("%s", source)
        .that(
            findings.stream()
                .map(each -> each.span().line().number() + " " + each.fault())
                .toList())
        .containsExactlyElementsIn(new States(project, source).findings());
    findings.stream()
        .filter(each -> each.fault() == Fault.GAP)
        .forEach(gap -> replay(gap, project));
    for (Fault fault : List.of(Fault.CANNOT_FIT, Fault.CANNOT_WIN, Fault.DUPLICATE, Fault.GAP)) {
      Statistics.label(fault.code())
          .collect(findings.stream().anyMatch(each -> each.fault() == fault));
      Statistics.label(fault.code())
          .coverage(checker -> checker.check(true).percentage(share -> share > 10 && share < 90));
    }
  }

  /**
   * Types a gap's example into the REPL, where nothing must be said, however the query is answered.
   */
  private static void replay(Diagnostic gap, Project project) {
    Layout layout = TableFile.read(Lowering.lower(project, false));
    for (boolean lucky : List.of(false, true)) {
      Driver driver = new Driver(layout, 0);
      List<OutputLine> last = List.of();
      for (String command :
          ("`answer lucky = " + lucky + "`, " + gap.advice().arguments().get(0))
              .replace("`", "")
              .split(", ", -1)) {
        last =
            driver.run(
                new CommandCompiler(layout, driver.knownNames())
                    .compile(SourceFile.of("input", command).firstLine(), new Diagnostics())
                    .orElseThrow());
      }
      assertWithMessage("%s", gap.advice().text())
          .that(last.stream().map(OutputLine::text).toList())
          .containsExactly("(nothing)");
    }
  }

  /** Judges every branch in every state, with the runtime's own judge. */
  private static final class States {
    private final List<Branch> branches;
    private final World world;
    private final WorldParts parts;
    private final Actor me;
    private final Actor you;
    private final Place outer;
    private final List<BitSet> fits = new ArrayList<>();
    private final BitSet wins = new BitSet();
    private boolean lucky;
    private boolean gap;
    private int count;

    States(Project project, String source) {
      // A chance can always be won, so the judge is not asked to roll it.
      byte[] tables =
          Compilation.of(
                  List.of(SourceFile.of("all.txt", source.replace("chance 50", "chance 100"))),
                  Set.of(Fault.NEVER_FITS))
              .tables(true)
              .orElseThrow();
      branches = project.branches();
      world = World.create(Tables.load(tables), 0);
      parts = new Inspector(world).parts();
      me = world.createActor("ann");
      you = world.createActor("bo");
      outer = world.createPlace("town");
      me.putIn(outer);
      world.answer("lucky", question -> question.reply(lucky));
      branches.forEach(branch -> fits.add(new BitSet()));
    }

    List<String> findings() {
      for (int tags = 0; tags < 3 << 5; tags++) {
        tag(me, "wet", tags & 1);
        tag(world, "wet", tags & 2);
        tag(outer, "wet", tags & 4);
        tag(me, "lame", tags & 8);
        tag(you, "lame", tags & 16);
        tag(me, "cook", tags & 32);
        tag(me, "groom", tags & 64);
        for (double number : NUMBERS) {
          for (String sky : List.of("fair", "rain", "fog")) {
            set(number, sky);
            judge(false, false);
            judge(false, true);
            judge(true, false);
            gap |= !judge(true, true);
          }
        }
      }
      List<String> findings = new ArrayList<>(gap ? List.of(at(0, Fault.GAP)) : List.of());
      for (int i = 0; i < branches.size(); i++) {
        int branch = i;
        if (fits.get(i).isEmpty() || !wins.get(i)) {
          findings.add(at(i, fits.get(i).isEmpty() ? Fault.CANNOT_FIT : Fault.CANNOT_WIN));
        } else if (IntStream.range(0, i).anyMatch(earlier -> isCopy(earlier, branch))) {
          findings.add(at(i, Fault.DUPLICATE));
        }
      }
      return findings;
    }

    private boolean isCopy(int one, int other) {
      Function<Integer, Object> body =
          i ->
              List.of(
                  branches.get(i).options(),
                  branches.get(i).lines().get(0).typed(),
                  branches.get(i).terms().stream()
                      .filter(Branch.Term::optional)
                      .map(Branch.Term::test)
                      .collect(toSet()));
      return fits.get(one).equals(fits.get(other)) && body.apply(one).equals(body.apply(other));
    }

    private String at(int branch, Fault fault) {
      return branches.get(branch).span().line().number() + " " + fault;
    }

    private static void tag(Holder holder, String tag, int bit) {
      if (bit == 0) {
        holder.untag(tag);
      } else {
        holder.tag(tag);
      }
    }

    private void set(double number, String sky) {
      me.unset(world.variable("actor.n"));
      if (!Double.isNaN(number)) {
        me.set(world.variable("actor.n"), number);
      }
      world.set(world.variable("world.sky"), sky);
    }

    /** Notes which branches fit and which could win, and returns whether any fits. */
    private boolean judge(boolean addressed, boolean isLucky) {
      lucky = isLucky;
      parts
          .evaluator()
          .bindings()
          .assign(
              parts.state().cast().actor("ann"),
              addressed ? parts.state().cast().actor("bo") : null);
      ScriptChooser contests = parts.scheduler().scriptControl().scriptChooser();
      contests.tryOut(
          ArgumentValues.NONE,
          parts.evaluator().bindings().speaker(),
          parts.evaluator().bindings().listener());
      int[] ranks = IntStream.range(0, branches.size()).map(contests::rank).toArray();
      int toBeat =
          IntStream.range(0, ranks.length)
              .map(i -> atWorst(branches.get(i).options(), ranks[i]))
              .max()
              .orElseThrow();
      for (int i = 0; i < ranks.length; i++) {
        fits.get(i).set(count, ranks[i] >= 0);
        wins.set(i, wins.get(i) || (ranks[i] >= 0 && ranks[i] >= toBeat));
      }
      count++;
      return IntStream.of(ranks).anyMatch(rank -> rank >= 0);
    }

    /** Returns a branch's rank just after it has been used, or has lost its chance. */
    private static int atWorst(Options options, int rank) {
      boolean closes =
          options.once() != Options.Scope.NOBODY
              || options.cooldown() > 0
              || options.chance() < 1
              || options.deal() == Options.Deal.ORDER;
      return (rank < 0 || closes) ? -1 : options.recency() > 0 ? Rank.of(options, 0, 0) : rank;
    }
  }

  private record ProjectGenerator(Random random) {
    String project() {
      StringBuilder out =
          new StringBuilder(
              DECLARATIONS.replace("hi", any("hi", "hi [recency 0]", "hi [recency 0]")));
      String header = "";
      for (int left = 3 + random.nextInt(5); left > 0; left--) {
        header = random.nextInt(6) == 0 ? header : header();
        out.append("#" + header + "\n" + any("One.", "One.", "Two.") + "\n");
      }
      return out.toString();
    }

    private String header() {
      String terms = Stream.generate(this::term).limit(random.nextInt(3)).collect(joining("_"));
      String tests =
          Stream.generate(() -> random.nextInt(12) == 0 ? "lucky()" : test(1))
              .limit(random.nextInt(3))
              .collect(joining(" and "));
      return terms
          + (tests.isEmpty() ? "" : " if " + tests)
          + " ["
          + any(
              "",
              "",
              "",
              "priority 4",
              "priority 4",
              "boost 1",
              "boost -2",
              "once",
              "cooldown 5s",
              "chance 50%",
              "deal order")
          + "]";
    }

    private String term() {
      return random.nextInt(8) == 0
          ? "you.lame"
          : any("", "", "!", "?")
              + any("wet", "lame", "cook", "groom", "cook|groom", "me.wet", "world.wet", "soaked");
    }

    private String test(int depth) {
      return switch (random.nextInt(depth == 0 ? 4 : 6)) {
        case 0, 1 ->
            "me.n " + any("<", "<=", "==", "!=", ">", ">=") + " " + any("0", "1", "1", "2");
        case 2 -> "world.sky " + any("==", "!=") + any(" \"fair\"", " \"RAIN\"");
        case 3 -> any("cook", "groom", "wet", "has(me.n)", "1 < me.n");
        case 4 -> "not " + test(0);
        default -> "(" + test(0) + " or " + test(0) + ")";
      };
    }

    private String any(String... choices) {
      return choices[random.nextInt(choices.length)];
    }
  }
}
