package dev.narc.cli.command;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.Actor;
import dev.narc.runtime.World;
import dev.narc.runtime.core.table.Declarations;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes the speaker and the listener of {@code narc say} from the words that describe them. */
record SayActorFactory(World world, Declarations names, Console console) {
  /** Returns the declared actor that the words name, or else a new one with that display name. */
  Actor actor(String displayName, List<String> arguments) {
    List<String> words =
        arguments.stream()
            .flatMap(each -> Stream.of(Name.keyOf(each).split("[,_\\s]+")))
            .filter(word -> !word.isEmpty())
            .toList();
    List<String> actors = namesOf(names.actors());
    List<String> places = namesOf(names.places());
    List<String> tags = names.tags().stream().map(Declarations.Tag::name).toList();
    Actor actor =
        theOne(words, actors, "actor")
            .map(world::createActor)
            .orElseGet(() -> anonymous(displayName));
    theOne(words, places, "place").map(world::createPlace).ifPresent(actor::putIn);
    refuseTraitClash(words);
    for (String word : words) {
      if (actors.contains(word) || places.contains(word)) {
        continue;
      }
      if (tags.contains(word)) {
        actor.tag(word);
      } else {
        unknown(word, Stream.of(tags, actors, places).flatMap(List::stream).toList());
      }
    }
    return actor;
  }

  private static Optional<String> theOne(List<String> words, List<String> among, String kind) {
    List<String> named = words.stream().filter(among::contains).distinct().toList();
    if (named.size() > 1) {
      throw new CommandFailure(
          CommandFailure.USAGE, "name only one " + kind + ", not " + Spelling.list(named));
    }
    return named.stream().findFirst();
  }

  private void refuseTraitClash(List<String> words) {
    Map<String, String> ofTrait = new HashMap<>();
    for (Declarations.Tag tag : names.tags()) {
      boolean given = !tag.trait().isEmpty() && words.contains(tag.name());
      String rival = given ? ofTrait.putIfAbsent(tag.trait(), tag.name()) : null;
      if (rival != null) {
        throw new CommandFailure(
            CommandFailure.USAGE,
            Fault.TRAIT_CLASH.message(List.of(rival, tag.name(), tag.trait())));
      }
    }
  }

  /**
   * Makes an actor that no header can name. An actor carries its name as a tag, so the name has a
   * space, which no tag can.
   */
  private Actor anonymous(String displayName) {
    Actor actor = world.createActor("the " + displayName);
    actor.setDisplayName(displayName);
    return actor;
  }

  private void unknown(String word, List<String> known) {
    String hint = Spelling.suggestion(word, known);
    if (names.closed()) {
      throw new CommandFailure(
          CommandFailure.USAGE, "there is no tag called `" + word + "`" + hint);
    }
    if (!hint.isEmpty()) {
      console.tell("narc: nothing in the project reads the tag `" + word + "`" + hint);
    }
  }

  private static List<String> namesOf(List<Declarations.Resident> residents) {
    return residents.stream().map(Declarations.Resident::name).toList();
  }
}
