package dev.narc.compiler.ir;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.narc.runtime.core.table.Declarations;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the declarations say about who records the lines.
 *
 * @param traits the tags that tell apart the voices of the actors that the game makes. A voice has
 *     one tag of each list.
 * @param unvoicedActors the declared actors who record nothing
 */
public record Voicing(List<List<String>> traits, Set<String> unvoicedActors) {
  /** The most voices that the traits may combine to. */
  public static final int MOST_VOICES = 256;

  /**
   * Returns the tags that some names of traits and tags stand for, with a list for each trait. The
   * tags that are of no trait share one list.
   */
  public static List<List<String>> traitsNamed(
      List<String> names, Collection<Declarations.Tag> tags) {
    Map<String, List<Declarations.Tag>> byTrait =
        tags.stream().collect(groupingBy(Declarations.Tag::trait));
    return List.copyOf(
        names.stream()
            .flatMap(
                name ->
                    byTrait.containsKey(name) ? byTrait.get(name).stream() : tagNamed(name, tags))
            .distinct()
            .collect(
                groupingBy(
                    Declarations.Tag::trait,
                    LinkedHashMap::new,
                    mapping(Declarations.Tag::name, toList())))
            .values());
  }

  private static Stream<Declarations.Tag> tagNamed(String name, Collection<Declarations.Tag> tags) {
    return Stream.of(
        tags.stream()
            .filter(tag -> tag.name().equals(name))
            .findFirst()
            .orElse(Declarations.Tag.undeclared(name)));
  }

  /** Whether the traits combine to more than {@link #MOST_VOICES}. */
  public boolean hasTooManyVoices() {
    return traits.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b) > MOST_VOICES;
  }

  public Voicing withTraits(List<List<String>> others) {
    return new Voicing(others, unvoicedActors);
  }
}
