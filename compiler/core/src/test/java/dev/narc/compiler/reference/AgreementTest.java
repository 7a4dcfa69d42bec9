package dev.narc.compiler.reference;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.lower.Lowering;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.Holder;
import dev.narc.runtime.Line;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class AgreementTest {
  private static final int STEPS = 200;

  private World world;
  private PlainChooser plain;
  private Random random;

  @Provide
  Arbitrary<String> projects() {
    return ConceptProjectGenerator.projects().withoutEdgeCases();
  }

  @Property(tries = 400, seed = "1", shrinking = ShrinkingMode.BOUNDED)
  void theIndexedChooserSaysWhatThePlainOneDoes(
      @ForAll("projects") String source,
      @ForAll long seed,
      @ForAll @IntRange(max = 50) int largestPile) {
    Compilation compilation =
        Compilation.of(List.of(SourceFile.of("all.txt", source)), Set.of(Fault.NEVER_FITS));
    Project project = compilation.project().orElseThrow();
    world = World.create(Tables.load(Lowering.lower(project, true, largestPile)), seed);
    plain = new PlainChooser(project, seed);
    random = new Random(seed);
    world.createPlace("inn").putIn(world.createPlace("village"));
    plain.facts.placeOf.put("inn", "village");

    for (int step = 0; step < STEPS; step++) {
      if (random.nextInt(5) < 2) {
        changeSomething();
      } else {
        compareRequest(step);
      }
    }
    Statistics.coverage(checker -> checker.check(true).percentage(share -> share > 50));
  }

  private void compareRequest(int step) {
    String speaker = any(ConceptProjectGenerator.ACTORS);
    String listener = random.nextBoolean() ? any(ConceptProjectGenerator.ACTORS) : null;
    String concept = "c" + Math.max(0, random.nextInt(ConceptProjectGenerator.CONCEPTS + 3) - 3);
    Line line =
        world.say(
            world.createActor(speaker),
            world.concept(concept),
            listener == null ? null : world.createActor(listener));
    assertWithMessage("step %s: %s says %s to %s", step, speaker, concept, listener)
        .that(line == null ? null : line.text())
        .isEqualTo(plain.say(concept, new PlainFacts.Roles(speaker, listener)));
    Statistics.collect(line != null);
  }

  private void changeSomething() {
    String actor = any(ConceptProjectGenerator.ACTORS);
    String place = any(ConceptProjectGenerator.PLACES);
    String name = any(List.of(actor, actor, actor, place, "world"));
    Holder holder =
        name.equals(actor)
            ? world.createActor(name)
            : name.equals(place) ? world.createPlace(name) : world;
    String tag = any(ConceptProjectGenerator.TAGS);
    int millis = any(List.of(1, 999, 5_000, 10_000, 30_000, 60_000));
    switch (random.nextInt(9)) {
      case 0, 1 -> {
        holder.tag(tag);
        plain.facts.tag(name, tag, -1);
      }
      case 2 -> {
        holder.tag(world.tagNamed(tag), millis);
        plain.facts.tag(name, tag, millis);
      }
      case 3 -> {
        holder.untag(tag);
        plain.facts.untag(name, tag);
      }
      case 4 -> {
        world.createActor(actor).putIn(world.createPlace(place));
        plain.facts.placeOf.put(actor, place);
      }
      case 5 -> {
        world.createActor(actor).set(world.variable("actor.n"), millis % 3);
        plain.facts.set(actor, "actor.n", (double) (millis % 3));
      }
      case 6 -> {
        String mood = any(List.of("calm", "Cross", "cRoSs", "Other"));
        world.createActor(actor).set(world.variable("actor.mood"), mood);
        plain.facts.set(actor, "actor.mood", mood);
      }
      default -> {
        world.advance(millis);
        plain.facts.now += millis;
      }
    }
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
