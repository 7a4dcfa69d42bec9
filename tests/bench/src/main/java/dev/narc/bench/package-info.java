/**
 * Measures narc beside ink on one generated workload. A scratch folder comes in, and a table of
 * figures and ratios goes out. It uses only the public API and the launcher.
 */
@NullMarked
package dev.narc.bench;

import org.jspecify.annotations.NullMarked;
