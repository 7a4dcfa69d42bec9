package dev.narc.runtime.core.choose;

import java.util.List;

/**
 * A written line that went into what was said: its id, and the arm that it took in each set of
 * alternatives.
 */
public record SpokenPart(String id, List<Integer> alternatives) {}
