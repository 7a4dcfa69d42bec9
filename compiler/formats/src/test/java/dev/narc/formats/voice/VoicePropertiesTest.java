package dev.narc.formats.voice;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.catalogue.LineContextFinder;
import dev.narc.compiler.catalogue.OmissionReason;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.lower.Lowering;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Line;
import dev.narc.runtime.Outcome;
import dev.narc.runtime.Signal;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.core.script.ScriptRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Plays generated projects, and holds what is said to their recording scripts. */
class VoicePropertiesTest {
  private static final int PROJECTS = Integer.getInteger("narc.projects", 60);
  private static final int MOVES = 250;

  /** How often each kind of check was made, which shows that the games reach them. */
  private final Map<String, Integer> checks = new TreeMap<>();

  @Test
  void eachLineIsInItsVoicesScriptAndWasListedAsUpcoming() {
    for (int seed = 0; seed < PROJECTS; seed++) {
      Random random = new Random(seed);
      String source = VoicedProjectGenerator.project(random);
      Set<Fault> allowed = Set.of(Fault.NEVER_FITS, Fault.UNCASTABLE);
      Compilation compilation = Compilation.of(List.of(SourceFile.of("game.txt", source)), allowed);
      assertWithMessage(source)
          .that(
              compilation.diagnostics().stream()
                  .filter(Diagnostic::isError)
                  .map(Diagnostic::message)
                  .toList())
          .isEmpty();
      new Game(source, compilation.project().orElseThrow(), random).play();
    }
    for (String kind :
        List.of(
            "c0",
            "s0",
            "next0",
            "start",
            "stall",
            "greet",
            "chat.first",
            "resume",
            "upcoming",
            "made by the game",
            "no voice")) {
      assertWithMessage("%s of %s", kind, checks)
          .that(checks.getOrDefault(kind, 0))
          .isGreaterThan(10);
    }
  }

  private final class Game {
    private final String source;
    private final Project project;
    private final Random random;
    private final World world;
    private final RecordingScript script;
    private final List<Actor> actors = new ArrayList<>();
    private final Set<String> paths = new HashSet<>();

    /** The names that nobody records, for what they hold or because they are unvoiced. */
    private final Set<String> silent = new HashSet<>();

    /**
     * For each script by its serial number, the files that were in every list of its upcoming ones.
     */
    private final Map<Long, Set<String>> announced = new HashMap<>();

    Game(String source, Project project, Random random) {
      this.source = source;
      this.project = project;
      this.random = random;
      world = World.create(Tables.load(Lowering.lower(project, true)), random.nextLong());
      script = RecordingScript.of(project, List.of());
      script.clips().forEach(clip -> paths.add(clip.path()));
      script.omissions().stream()
          .filter(each -> each.reason() == OmissionReason.VALUE)
          .forEach(each -> silent.addAll(each.names()));
      LineContextFinder.of(project).stream()
          .filter(entry -> !entry.line().voiced())
          .forEach(entry -> silent.add(entry.id()));
      world.createPoint("stall-1", "stall", 0, 0);
      for (String name : List.of("ann", "bo", "cy", "player", "made1", "made2")) {
        Actor actor = world.createActor(name);
        actor.moveTo(0, 0);
        actor.putIn(world.createPlace("yard"));
        actors.add(actor);
        if (name.startsWith("made")) {
          actor.tag(random.nextBoolean() ? "man" : "woman");
          actor.tag(random.nextBoolean() ? "cook" : "groom");
        }
      }
    }

    void play() {
      for (int move = 0; move < MOVES; move++) {
        move(actors.get(random.nextInt(actors.size())), actors.get(random.nextInt(actors.size())));
        for (Event event; (event = world.poll()) != null; ) {
          read(event);
        }
      }
    }

    private void move(Actor one, Actor other) {
      switch (random.nextInt(16)) {
        case 0, 1, 2 -> {
          int number = random.nextInt(VoicedProjectGenerator.SIGNALS.size());
          Signal signal = world.signal(VoicedProjectGenerator.SIGNALS.get(number));
          (number == 0 ? signal.with("who", actors.get(random.nextInt(actors.size()))) : signal)
              .raiseOn(one, random.nextInt(5) == 0 ? null : other);
        }
        case 3, 4 -> {
          Line line =
              world.say(
                  one,
                  world.concept("c" + random.nextInt(VoicedProjectGenerator.CONCEPTS)),
                  random.nextBoolean() ? other : null);
          if (line != null) {
            check(line, one);
          }
        }
        case 5 -> one.tag(world.tagNamed("hot"), 9000);
        case 6 -> world.tag(random.nextBoolean() ? "wet" : "fair");
        case 7 -> one.setMuted(random.nextInt(6) == 0);
        case 8 -> {
          if (random.nextInt(4) == 0) {
            world.controls().startTalk(one, "chat");
          }
        }
        case 9 -> world.exchange("greet").start(one, other);
        default -> world.advance(600);
      }
    }

    private void read(Event event) {
      switch (event.kind()) {
        case LINE_STARTED -> {
          check(event.line(), event.actor());
          checkUpcoming(event.ticket(), event.actor().audioFiles(event.line()));
        }
        case MENU_OFFERED -> {
          checkUpcoming(event.ticket(), List.of());
          world.choose(event.ticket(), random.nextInt(event.replies().size()));
        }
        case PICKS_OFFERED -> world.controls().pick(random.nextInt(event.picks().get(0).size()));
        case REPLY_WANTED -> world.controls().reply(Outcome.ACCEPTED);
        case PROBLEM ->
            assertWithMessage(source).that(event.message()).doesNotContain("is not in the script");
        default -> {}
      }
    }

    private void check(Line line, Actor speaker) {
      String folder = folderOf(speaker);
      List<String> wanted = new ArrayList<>();
      for (Line.Part part : line.parts()) {
        String name =
            part.id() + part.alternatives().stream().map(arm -> "~" + arm).collect(joining());
        if (folder != null && !silent.contains(name) && !silent.contains(part.id())) {
          wanted.add(folder + "/" + name);
          count(part.id().substring(0, part.id().lastIndexOf('-')));
        }
      }
      count(
          folder == null
              ? "no voice"
              : speaker.name().startsWith("made") ? "made by the game" : "declared");
      assertWithMessage("%s says %s in\n%s", speaker, line, source)
          .that(wanted.stream().filter(path -> !paths.contains(path)).toList())
          .isEmpty();
      assertWithMessage(source).that(speaker.audioFiles(line)).isEqualTo(wanted);
    }

    /** Finds a speaker's folder as the manual describes it, or null if the speaker has no voice. */
    private String folderOf(Actor speaker) {
      List<List<String>> traits = project.voicing().traits();
      List<String> tags =
          traits.stream()
              .flatMap(List::stream)
              .filter(tag -> speaker.has(world.tagNamed(tag)))
              .sorted()
              .toList();
      if (speaker.name().startsWith("made")) {
        return traits.isEmpty() || tags.size() < traits.size() ? null : String.join("_", tags);
      }
      return script.folders().contains(speaker.name()) ? speaker.name() : null;
    }

    private void checkUpcoming(long ticket, List<String> said) {
      List<String> upcoming = world.upcomingAudioFiles(ticket);
      ScriptRun run = new Inspector(world).parts().scheduler().scriptControl().runOf(ticket);
      if (run == null || upcoming.size() == 1000) {
        return;
      }
      assertWithMessage(source)
          .that(upcoming.stream().filter(path -> !paths.contains(path)).toList())
          .isEmpty();
      Set<String> earlier = announced.putIfAbsent(run.serial(), new HashSet<>(upcoming));
      if (earlier != null) {
        assertWithMessage(source).that(earlier).containsAtLeastElementsIn(Set.copyOf(said));
        earlier.retainAll(Set.copyOf(upcoming));
        said.forEach(path -> count("upcoming"));
      }
      List<String> ofAll = world.upcomingAudioFiles();
      assertThat(ofAll.size() == 1000 || ofAll.containsAll(upcoming)).isTrue();
    }

    private void count(String kind) {
      checks.merge(kind, 1, Integer::sum);
    }
  }
}
