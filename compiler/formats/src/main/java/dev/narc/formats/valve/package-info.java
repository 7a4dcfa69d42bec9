/**
 * Turns Valve's response rules into a narc project. An entry file comes in, and source files and
 * {@link dev.narc.formats.valve.ImportDiagnostic}s go out. Only {@code ScriptFolder} reads files.
 *
 * <p>{@code TokenReader} and {@code RuleReader} make a {@code RuleSet}. A {@code NameMapping} gives
 * its concepts and facts their names in narc, and the classes named {@code …Writer} write the
 * source.
 */
@NullMarked
package dev.narc.formats.valve;

import org.jspecify.annotations.NullMarked;
