package dev.narc.formats.voice;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Asks the runtime for the names of audio files, as a game does. */
class AudioFilesTest {
  private static final String BARK =
      "@trait gender: man, woman\n@actor ann: woman\n@concept hi\nHi. {@id hi}\n@concept ho\n#man\nHo. {@id ho}\n";

  @Test
  void anActorThatTheGameMakesHasTheFolderOfItsTags() {
    World world = world("@set voice = gender\n" + BARK);
    Actor bob = world.createActor("Bob");
    assertThat(files(world, bob, "hi")).isEmpty();
    assertThat(world.poll().message())
        .isEqualTo(
            "`bob` has no voice, and so no audio files; give it just one of the tags man, woman");
    bob.tag("man");
    assertThat(files(world, bob, "hi")).containsExactly("man/hi");
    assertThat(files(world, world.createActor("ann"), "hi")).containsExactly("ann/hi");
    assertThat(world.poll()).isNull();
  }

  @Test
  void withoutTheSettingItGetsNobodyElsesFile() {
    World world = world(BARK);
    Actor bob = world.createActor("Bob");
    bob.tag("man");
    assertThat(files(world, bob, "hi")).isEmpty();
    assertThat(world.poll().message()).contains("`@set voice`");
  }

  @Test
  void aLineThatTheScriptCouldNotForeseeIsAProblem() {
    World world = world("@set voice = gender\n" + BARK);
    Actor ann = world.createActor("ann");
    ann.tag("man");
    assertThat(files(world, ann, "ho")).isEmpty();
    assertThat(world.poll().message()).startsWith("`ho` is not in the script of the voice `ann`");
  }

  @Test
  void anUnvoicedActorHasNoFilesAndNoProblem() {
    World world = world("@actor player [unvoiced]\n@concept hi\nHi. {@id hi}");
    assertThat(files(world, world.player(), "hi")).isEmpty();
    assertThat(files(world, world.createActor("Bob"), "hi")).containsExactly("hi");
    assertThat(world.poll()).isNull();
  }

  @Test
  void upcomingFilesComeNearestFirstAndChangeNothing() {
    World world =
        world(
            """
            @actor ann
            @actor bo
            @on met
            #
            me: One. {@id one}
            ##
            > Two. {@id two}
            you: Four{~.|!} {@id four}
            ~ go met
            ##
            > Three. {@id three}
            """);
    world.signal("met").raiseOn(world.createActor("ann"), world.createActor("bo"));
    Event started = world.poll();
    byte[] before = world.save();
    List<String> expected =
        List.of("ann/one", "player/two", "player/three", "bo/four~0", "bo/four~1");
    assertThat(world.upcomingAudioFiles(started.ticket())).isEqualTo(expected);
    assertThat(world.upcomingAudioFiles()).isEqualTo(expected);
    assertThat(world.upcomingAudioFiles(999)).isEmpty();
    assertThat(world.save()).isEqualTo(before);
  }

  @Test
  void upcomingFilesStopAtTheirLimit() {
    World world = world("@on met\nme: First. {@id first}\n" + "me: Again{~.|!}\n".repeat(600));
    world.signal("met").raiseOn(world.player());
    List<String> upcoming = world.upcomingAudioFiles(world.poll().ticket());
    assertThat(upcoming).hasSize(1000);
    assertThat(upcoming.get(0)).isEqualTo("first");
  }

  private static List<String> files(World world, Actor speaker, String concept) {
    return speaker.audioFiles(world.say(speaker, world.concept(concept)));
  }

  private static World world(String source) {
    return World.create(
        Tables.load(
            Compilation.of(List.of(SourceFile.of("game.txt", source)), Set.of())
                .tables(true)
                .orElseThrow()),
        1);
  }
}
