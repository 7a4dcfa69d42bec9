package dev.narc.driver;

import java.util.Map;
import java.util.Set;

/**
 * The names of what a world has just now, which commands may use.
 *
 * @param points each point's kind, by its name
 */
public record KnownNames(
    Set<String> actors, Set<String> places, Map<String, String> points, Set<String> routes) {
  public static final KnownNames NOBODY = new KnownNames(Set.of(), Set.of(), Map.of(), Set.of());
}
