/**
 * Proves things of a whole project. The typed program comes in, and findings go out as diagnostics.
 *
 * <p>The {@code FormulaEncoder} turns each test into a {@code Formula} over {@code Unknown}
 * numbers, and a {@code Prover} asks Sat4j for a {@code Situation} in which some formulas hold.
 * What the encoding cannot see into, such as a query, is an opaque unknown that may have any value.
 * So a claim that something never happens is true whatever that value is, and an example never
 * rests on one.
 *
 * <p>What depends on the order of play is not given to the solver. {@code StoryOrder} follows the
 * {@code seen} terms from a new world onwards, and takes every other term as one that could hold.
 */
@NullMarked
package dev.narc.compiler.proof;

import org.jspecify.annotations.NullMarked;
