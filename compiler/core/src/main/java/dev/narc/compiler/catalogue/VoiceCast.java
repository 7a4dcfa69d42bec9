package dev.narc.compiler.catalogue;

import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Voicing;
import dev.narc.runtime.core.table.Declarations;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The voices that a project's declarations give.
 *
 * @param actors one for each declared actor, whether or not it records anything
 * @param traits the tags that tell the other voices apart, as in {@link Voicing}
 * @param unvoiced the names of the actors who record nothing
 */
public record VoiceCast(List<Voice> actors, List<List<String>> traits, Set<String> unvoiced) {
  public static final String PLAYER = "player";

  public static VoiceCast of(Project project, Voicing voicing) {
    Declarations names = project.names();
    Set<String> taken = new HashSet<>();
    names.actors().forEach(actor -> taken.add(actor.name()));
    return new VoiceCast(
        names.actors().stream().map(actor -> Voice.ofActor(actor, names)).toList(),
        voicing.traits().stream()
            .map(trait -> trait.stream().filter(tag -> !taken.contains(tag)).toList())
            .filter(trait -> !trait.isEmpty())
            .toList(),
        voicing.unvoicedActors());
  }

  /** Whether anything tells who will speak. If not, each line is recorded once, in no folder. */
  public boolean isKnown() {
    return !traits.isEmpty()
        || actors.stream().anyMatch(actor -> !actor.name().equals(PLAYER) && isVoiced(actor));
  }

  /** Returns the voice of the declared actor with a name, if there is one. */
  public @Nullable Voice actor(@Nullable String name) {
    return actors.stream().filter(actor -> actor.name().equals(name)).findFirst().orElse(null);
  }

  public boolean isVoiced(Voice voice) {
    return voice.kind() != Voice.Kind.ACTOR || !unvoiced.contains(voice.name());
  }

  /** Returns a voice for each way to take one tag of each trait. The last trait varies fastest. */
  public List<Voice> ofTraits() {
    List<List<String>> ways = traits.isEmpty() ? List.of() : List.of(List.of());
    for (List<String> trait : traits) {
      ways =
          ways.stream()
              .flatMap(
                  way ->
                      trait.stream()
                          .map(tag -> Stream.concat(way.stream(), Stream.of(tag)).toList()))
              .toList();
    }
    return ways.stream().map(Voice::ofTags).toList();
  }
}
