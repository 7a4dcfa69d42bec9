/**
 * Forecasts what a player will hear. A checked project comes in, with a {@code Scenario}: the
 * writer's, or else one that {@code Assumptions} writes. A {@code Simulation} plays it from many
 * seeds through the REPL's driver, and a {@code Forecast} goes out, as a {@code Summary}, as JSON
 * or as a {@code Page}. It touches no files, and prints only its progress.
 */
@NullMarked
package dev.narc.cli.simulate;

import org.jspecify.annotations.NullMarked;
