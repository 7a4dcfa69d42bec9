package dev.narc.compiler.check;

import org.jspecify.annotations.Nullable;

/**
 * What the reserved words mean where an expression stands.
 *
 * @param decider in a weight, words for who {@code me} is
 * @param exchange what {@code this} stands for
 * @param hasOutcome whether {@code accepted} and the like are tests
 * @param hasThem whether {@code them} can be anyone
 */
record Standpoint(
    @Nullable String decider, @Nullable String exchange, boolean hasOutcome, boolean hasThem) {
  static Standpoint plain(boolean hasThem) {
    return new Standpoint(null, null, false, hasThem);
  }
}
