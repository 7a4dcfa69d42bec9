/**
 * Forecasts what a player will hear. A checked project comes in, with the writer's {@code Scenario}
 * or else an {@code AssumedScenario}. A {@code Simulation} plays it from many seeds through the
 * REPL's driver, and a {@code Forecast} goes out, as text, as JSON or as an HTML page. It touches
 * no files, and prints only its progress and the forecast.
 */
@NullMarked
package dev.narc.cli.simulate;

import org.jspecify.annotations.NullMarked;
