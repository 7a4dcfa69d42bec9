package dev.narc.compiler.scenes;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.compiler.Snippets;
import dev.narc.compiler.scenes.PlainCaster.Casting;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Tables;
import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.choose.Verdict;
import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.scenes.PlacedPoint;
import dev.narc.runtime.scenes.SceneChoice;
import dev.narc.runtime.scenes.SceneVerdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.statistics.Statistics;

@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class CastingPropertiesTest {
  private static final int STEPS = 100;

  @Tag("slow")
  @Property(seed = "1", tries = 200)
  void aPointPlaysWhatTryingEveryOrderWouldAndAsSoon(@ForAll long seed) {
    String source = new SceneProjectGenerator(new Random(seed)).project();
    RandomFair fair = new RandomFair(tables(source), seed);
    Inspector inspector = new Inspector(fair.world);
    WorldParts parts = inspector.parts();
    Map<PlacedPoint, Casting> expected = new HashMap<>();
    inspector.setTrace(
        new Trace() {
          @Override
          public void report(Report report) {
            if (report instanceof SceneChoice choice && choice.scene() != null) {
              Casting winner = new PlainCaster(parts, choice.point()).winner().orElseThrow();
              assertWithMessage(source).that(choice.scene().branch()).isEqualTo(winner.branch());
              expected.put(choice.point(), winner);
            }
          }
        });
    for (int step = 0; step < STEPS; step++) {
      fair.step();
      for (PlacedPoint point : parts.addOns().scenes().points()) {
        Casting casting = expected.remove(point);
        ScriptRun run = point.scene();
        if (casting != null && run != null) {
          assertWithMessage(source)
              .that(actors(run.raised().arguments()))
              .isEqualTo(casting.actors());
          Statistics.label("roles").collect(casting.actors().size());
        }
        if (step % 4 == 0 || (run == null && point.visit() == PlacedPoint.Visit.OPEN)) {
          checkVerdicts(parts, point, source);
        }
      }
    }
    Statistics.label("roles").coverage(counts -> counts.check(5).count(count -> count > 20));
  }

  @Property(seed = "2", tries = 40)
  void aWorldThatRemembersNoFailureGoesOnTheSame(@ForAll long seed) {
    String source = new SceneProjectGenerator(new Random(seed)).project();
    Tables tables = tables(source);
    RandomFair kept = new RandomFair(tables, seed);
    RandomFair restored = new RandomFair(tables, seed);
    for (int step = 0; step < STEPS; step++) {
      kept.step();
      restored.step();
      assertWithMessage(source).that(restored.world.save()).isEqualTo(kept.world.save());
      restored.restore();
    }
    assertThat(restored.log).isEqualTo(kept.log);
  }

  private static void checkVerdicts(WorldParts parts, PlacedPoint point, String source) {
    // Explaining also turns the dice to the visit's luck.
    List<SceneVerdict> verdicts = parts.addOns().scenes().explain(point);
    List<Casting> fitting = new PlainCaster(parts, point).fitting();
    assertWithMessage(source)
        .that(
            verdicts.stream()
                .filter(each -> each.verdict().result() == Verdict.Result.OUTRANKED)
                .map(each -> actors(each.cast()))
                .toList())
        .containsExactlyElementsIn(fitting.stream().map(Casting::actors).toList());
    if (point.scene() == null && point.visit() == PlacedPoint.Visit.OPEN) {
      assertWithMessage(source).that(fitting).isEmpty();
    }
  }

  private static List<Entity> actors(ArgumentValues roles) {
    return IntStream.range(0, roles.parameters().size()).mapToObj(roles::actor).toList();
  }

  private static Tables tables(String source) {
    return Tables.load(Snippets.withoutErrors(source).tables(false).orElseThrow());
  }
}
