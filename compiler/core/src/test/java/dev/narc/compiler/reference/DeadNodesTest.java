package dev.narc.compiler.reference;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.Snippets;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.runtime.Event;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Plays generated talks, to check the compiler's word that a node can never be selected. */
class DeadNodesTest {
  private static final int NODES = 6;

  @Property(seed = "1", tries = 150, shrinking = ShrinkingMode.OFF)
  void noPlayerReachesANodeThatIsWarnedOf(@ForAll long seed) {
    Random random = new Random(seed);
    Compilation compilation = Snippets.compile(talk(random));
    Tables tables = Tables.load(compilation.tables(false).orElseThrow());
    Set<String> reached = new HashSet<>();
    for (int play = 0; play < 60; play++) {
      play(World.create(tables, play), random, reached);
    }

    for (Diagnostic warning : compilation.diagnostics()) {
      assertThat(reached).doesNotContain(warning.span().text());
    }
    Statistics.collect(
        compilation.diagnostics().stream().anyMatch(each -> each.fault() == Fault.UNSELECTABLE_NODE)
            && reached.size() > 1);
    Statistics.coverage(checker -> checker.check(true).percentage(share -> share > 20));
  }

  private static void play(World world, Random random, Set<String> reached) {
    world.controls().startTalk(world.createActor("ann"), "chat");
    for (int turn = 0; turn < 8; turn++) {
      world.controls().setLooking(random.nextBoolean());
      world.advance(1000L * (4 + random.nextInt(12)));
      for (Event event; (event = world.poll()) != null; ) {
        if (event.kind() == Event.Kind.LINE_STARTED) {
          reached.addAll(
              event.actor() == world.player() ? List.of() : List.of(event.line().text()));
        } else if (event.kind() == Event.Kind.PICKS_OFFERED) {
          world
              .controls()
              .pick(event.picks().stream().mapToInt(pick -> random.nextInt(pick.size())).toArray());
        }
      }
    }
  }

  /** Each node says its own name. */
  private static String talk(Random random) {
    StringBuilder out = new StringBuilder("@emotion joy [0..10]\n@talk chat [joy 5, fear 2]\n");
    out.append(
        random.nextInt(3) == 0 ? "@emotion fear [0..10, negative]\n" : "@emotion fear [0..10]\n");
    for (int node = 0; node < NODES; node++) {
      String next =
          random
              .ints(random.nextInt(5) == 0 ? 0 : Math.min(node + 1, NODES - 2), NODES)
              .distinct()
              .limit(2)
              .mapToObj(i -> "n" + i)
              .collect(joining(", "));
      out.append(
          "@node n%d -> %s [joy %d, fear %d]\nme: n%1$d\n"
              .formatted(node, next, random.nextInt(11), random.nextInt(11)));
      for (int pick = 0; pick < 2; pick++) {
        out.append("@pick\n");
        for (int fragment = 0; fragment < 2; fragment++) {
          out.append(
              "f%d {@feel joy %+d, fear %+d}"
                  .formatted(fragment, random.nextInt(3) - 1, random.nextInt(3) - 1));
          out.append(pick == 0 && random.nextInt(4) == 0 ? " {@times -2}\n" : "\n");
        }
      }
    }
    return out.toString();
  }
}
