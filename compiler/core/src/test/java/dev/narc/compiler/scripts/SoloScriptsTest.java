package dev.narc.compiler.scripts;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.table.Script;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Holds the scripts that are chosen with no precheck to what dealing from their pools gives. */
class SoloScriptsTest {
  private static final int CONCEPTS = 3;

  @Property(seed = "1", tries = 300, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void aScriptThatNeedsNoPrecheckAlwaysHasATake(@ForAll long seed) {
    String source = project(new Random(seed));
    byte[] tables = Snippets.withoutErrors(source).tables(false).orElseThrow();
    World world = World.create(Tables.load(tables), seed);
    WorldParts parts = new Inspector(world).parts();
    Script script =
        parts
            .layout()
            .scripts()
            .of(parts.layout().entrants(parts.state().history().find("greet")).get(0));
    boolean solo = parts.layout().branches().isSolo(script.branch());
    Entity player = parts.state().cast().player();
    boolean ranOut = false;
    for (int round = 0; round < 12; round++) {
      parts.evaluator().bindings().assign(player, null);
      ranOut |= parts.lineChooser().previewTake(script.steps().get(0).pool(), player) == null;
      Snippets.raise(world, "greet");
      world.advance(10_000);
    }
    assertWithMessage(source).that(solo && ranOut).isFalse();
    Statistics.collect(solo ? "solo" : ranOut ? "ran out" : "other");
    Statistics.coverage(
        counts -> {
          counts.check("solo").percentage(share -> share > 10);
          counts.check("ran out").percentage(share -> share > 10);
        });
  }

  private static String project(Random random) {
    StringBuilder source = new StringBuilder("@tag rare\n@var world.open = false\n@on greet\n");
    source.append("# [deal ").append(deal(random)).append("]\nme: ").append(line(random, 0));
    source.append(random.nextBoolean() ? "| " + line(random, 0) : "");
    for (int concept = 0; concept < CONCEPTS; concept++) {
      source.append("@concept c").append(concept).append('\n');
      for (int branch = random.nextInt(2); branch >= 0; branch--) {
        source.append(pick(random, "#", "#", "#", "#rare")).append(" [deal ").append(deal(random));
        source.append(
            pick(random, "", "", "", ", once", ", chance 50%", ", final", ", cooldown 1h"));
        source.append(", priority ").append(2 - branch).append("]\n");
        source.append(line(random, concept + 1));
        source.append(random.nextBoolean() ? line(random, concept + 1) : "");
      }
    }
    return source.toString();
  }

  private static String line(Random random, int callee) {
    String words = "Line " + random.nextInt(1000) + ".";
    String call = callee < CONCEPTS ? "{#c" + callee + "}" : words;
    return pick(random, words, words, call, call, call, "{~a|b}", "{~a|{you}}", "Hi, {you}.")
        + pick(random, "", "", "", "", "", " {@once}", " {@once}", " {@if world.open}")
        + "\n";
  }

  private static String deal(Random random) {
    return pick(random, "shuffle", "shuffle", "loop", "random", "order", "hold");
  }

  private static String pick(Random random, String... options) {
    return options[random.nextInt(options.length)];
  }
}
