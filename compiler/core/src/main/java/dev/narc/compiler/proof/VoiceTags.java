package dev.narc.compiler.proof;

import dev.narc.compiler.catalogue.Voice;
import dev.narc.compiler.catalogue.VoiceCast;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Project;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Tells which voices may carry a tag, and which may lack it. The game may give any tag to anyone,
 * with two exceptions: an actor's name is on that actor alone, and a trait that any actor is
 * declared with does not change on declared actors, nor a voice's own on those who have that voice.
 * Neither holds where the project itself shows otherwise.
 */
final class VoiceTags {
  /** The group of the tags that tell voices apart and are of no trait. No name has a space. */
  private static final String LOOSE = "voice tags";

  final VoiceSet all;

  /** For each tag that rules others out, the group of which an actor has only one. */
  private final Map<String, String> groups = new HashMap<>();

  private final Map<String, VoiceSet> actors = new HashMap<>();

  /** For each tag, the voices that start with it. */
  private final Map<String, VoiceSet> carriers = new HashMap<>();

  /** For each group, the voices that have for good what they start with of it. */
  private final Map<String, VoiceSet> settled = new HashMap<>();

  /** The groups that are on places or the world too. */
  private final Set<String> ofPlaces = new HashSet<>();

  /**
   * The tags that actors are declared with and the project never changes, which only a trait would
   * keep from the others.
   */
  final Set<String> unprotected = new TreeSet<>();

  VoiceTags(Project project, ProjectContents contents, VoiceCast cast, List<Voice> voices) {
    all = VoiceSet.of(IntStream.range(0, voices.size()));
    Declarations names = project.names();
    cast.traits().forEach(trait -> trait.forEach(tag -> groups.put(tag, LOOSE)));
    names.tags().stream()
        .filter(tag -> !tag.trait().isEmpty())
        .forEach(tag -> groups.put(tag.name(), "trait " + tag.trait()));
    for (int i = 0; i < voices.size(); i++) {
      declare(voices.get(i), VoiceSet.of(IntStream.of(i)));
    }
    // The game may choose the player's traits, such as a gender, unless those are declared.
    VoiceSet declared =
        VoiceSet.of(IntStream.range(0, cast.actors().size())).without(actor(VoiceCast.PLAYER));
    for (String tag : cast.actors().stream().flatMap(actor -> actor.tags().stream()).toList()) {
      if (groups.containsKey(tag)) {
        settled.merge(groupOf(tag), declared, VoiceSet::or);
      } else {
        unprotected.add(tag);
      }
    }
    unprotected.retainAll(contents.readTags());
    names.tags().stream()
        .filter(tag -> tag.lasts() >= 0)
        .forEach(tag -> noteChange(Expr.Role.ME, tag.name()));
    names
        .places()
        .forEach(
            place ->
                place.tags().forEach(tag -> ofPlaces.add(groupOf(names.tags().get(tag).name()))));
    names.places().forEach(place -> ofPlaces.add(groupOf(place.name())));

    contents
        .expressions(Expr.Carries.class)
        .filter(test -> test.holder().type() == Type.PLACE)
        .forEach(test -> ofPlaces.add(groupOf(test.tag())));
    for (Effect effect : contents.effects) {
      if (effect instanceof Effect.Tag tag) {
        noteChange(tag.holder(), tag.tag());
      } else if (effect instanceof Effect.Untag untag) {
        noteChange(untag.holder(), untag.tag());
      }
    }
  }

  private void declare(Voice voice, VoiceSet itself) {
    for (String tag : voice.tags()) {
      carriers.merge(tag, itself, VoiceSet::or);
      if (groups.containsKey(tag)) {
        settled.merge(groupOf(tag), itself, VoiceSet::or);
      }
    }
    if (voice.kind() == Voice.Kind.ACTOR) {
      actors.put(voice.name(), itself);
      carriers.merge(voice.name(), itself, VoiceSet::or);
      if (!groups.containsKey(voice.name())) {
        settled.put(voice.name(), all);
      }
    }
  }

  private void noteChange(Expr holder, String tag) {
    unprotected.remove(tag);
    if (holder.type() == Type.PLACE) {
      ofPlaces.add(groupOf(tag));
    } else {
      VoiceSet changed = holder instanceof Expr.Named named ? actor(named.name()) : all;
      settled.computeIfPresent(groupOf(tag), (group, voices) -> voices.without(changed));
    }
  }

  private String groupOf(String tag) {
    return groups.getOrDefault(tag, tag);
  }

  VoiceSet actor(String name) {
    return actors.getOrDefault(name, all);
  }

  VoiceSet mayCarry(String tag) {
    return all.without(settledIn(tag)).or(carriersOf(tag));
  }

  VoiceSet mayLack(String tag) {
    return all.without(settledIn(tag).and(carriersOf(tag)));
  }

  /** Returns the voices for which a bare tag may hold, as it does if a place carries it. */
  VoiceSet mayHaveAround(String tag) {
    return ofPlaces.contains(groupOf(tag)) ? all : mayCarry(tag);
  }

  /** Returns the voices that neither gain nor lose a tag. */
  VoiceSet settledIn(String tag) {
    return settled.getOrDefault(groupOf(tag), VoiceSet.NONE);
  }

  private VoiceSet carriersOf(String tag) {
    return carriers.getOrDefault(tag, VoiceSet.NONE);
  }
}
