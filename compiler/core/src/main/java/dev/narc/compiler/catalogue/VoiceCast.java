package dev.narc.compiler.catalogue;

import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Voicing;
import dev.narc.runtime.core.table.Declarations;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The voices that a project's declarations give.
 *
 * @param byName one for each declared actor in order, whether or not it records anything
 * @param traits the tags that tell the other voices apart, as in {@link Voicing}
 * @param unvoiced the names of the actors who record nothing
 */
public record VoiceCast(
    Map<String, Voice> byName, List<List<String>> traits, Set<String> unvoiced) {
  public static final String PLAYER = "player";

  public static VoiceCast of(Project project, Voicing voicing) {
    Declarations names = project.names();
    Map<String, Voice> actors = new LinkedHashMap<>();
    names.actors().forEach(actor -> actors.put(actor.name(), Voice.ofActor(actor, names)));
    return new VoiceCast(
        actors,
        voicing.traits().stream()
            .map(trait -> trait.stream().filter(tag -> !actors.containsKey(tag)).toList())
            .filter(trait -> !trait.isEmpty())
            .toList(),
        voicing.unvoicedActors());
  }

  /** Whether anything tells who will speak. If not, each line is recorded once, in no folder. */
  public boolean isKnown() {
    return !traits.isEmpty()
        || actors().stream().anyMatch(actor -> !actor.name().equals(PLAYER) && isVoiced(actor));
  }

  /** Returns the voice of the declared actor with a name, if there is one. */
  public @Nullable Voice actor(@Nullable String name) {
    return name == null ? null : byName.get(name);
  }

  public List<Voice> actors() {
    return List.copyOf(byName.values());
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
