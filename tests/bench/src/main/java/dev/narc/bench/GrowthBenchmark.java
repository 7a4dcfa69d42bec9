package dev.narc.bench;

import static java.util.Objects.requireNonNull;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Concept;
import dev.narc.runtime.Line;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One line of a concept in which the same four branches fit, and all the others would beat them.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(2)
@State(Scope.Thread)
public class GrowthBenchmark {
  /** For each way of telling branches apart, the header of the one with a number. */
  static final Map<String, IntFunction<String>> HEADERS =
      new TreeMap<>(
          Map.of(
              "tags", i -> "t" + i,
              "texts", i -> " if me.subject == \"s" + i + "\"",
              "numbers", i -> " if me.level == " + i,
              "ranges", i -> " if me.level >= " + i + " and me.level < " + i + ".5",
              "thresholds", i -> " if me.depth >= " + i));

  private static final int FITTING = 4;

  @Param("tags")
  public String kind = "";

  @Param("1000")
  public int branches;

  private World world;
  private Concept concept;
  private Actor speaker;

  @Setup
  public void build() {
    IntFunction<String> header = requireNonNull(HEADERS.get(kind));
    int own = kind.equals("thresholds") ? 0 : 2 * branches / 3;
    StringBuilder source =
        new StringBuilder(
            "@tag none\n@var actor.subject = \"\"\n@var actor.level = 0\n@var actor.depth = 0\n");
    for (int i = 0; i < branches - FITTING + 1; i++) {
      source.append(kind.equals("tags") ? "@tag t" + i + "\n" : "");
      source.append(
          ("#" + header.apply(i) + (i == own ? "\nYes.\n" : " [boost 1]\nNo.\n"))
              .repeat(i == own ? FITTING : 1));
    }
    world =
        World.create(
            Tables.load(
                Compilation.of(List.of(SourceFile.of("hello.txt", source.toString())), Set.of())
                    .tables(true)
                    .orElseThrow()),
            1);
    concept = world.concept("hello");
    speaker = world.createActor("speaker");
    speaker.tag(kind.equals("tags") ? "t" + own : "none");
    speaker.set(world.variable("actor.subject"), "s" + own);
    speaker.set(world.variable("actor.level"), own);
    if (!requireNonNull(say()).text().equals("Yes.")) {
      throw new IllegalStateException("another branch fits");
    }
  }

  @Benchmark
  public @Nullable Line say() {
    world.advance(16);
    return world.say(speaker, concept);
  }
}
