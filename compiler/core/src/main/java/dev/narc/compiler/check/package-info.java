/**
 * Resolves names and types. Parsed documents come in, broken ones too, and diagnostics go out, with
 * the typed program if none of them is an error.
 *
 * <p>Declarations hold for the whole project, so they are gathered first, into {@code Symbols}.
 * Every use of a name then goes through {@code Resolver}, which alone decides what is unknown and
 * what to suggest. A part that is wrong is reported once and replaced by a harmless one of the
 * right type, so checking always goes on, and one mistake does not breed others.
 */
@NullMarked
package dev.narc.compiler.check;

import org.jspecify.annotations.NullMarked;
