/**
 * Resolves names and types. Parsed documents come in, broken ones too, and diagnostics go out, with
 * the typed program if none of them is an error.
 *
 * <p>Declarations hold for the whole project, so {@code declare} gathers them first, and the
 * symbols are then frozen. Each block is checked on its own into a value, which {@code incremental}
 * can keep, and {@code lint} then looks across them all. A part that is wrong is reported once and
 * replaced by a harmless one of the right type, so checking always goes on, and one mistake does
 * not breed others.
 */
@NullMarked
package dev.narc.compiler.check;

import org.jspecify.annotations.NullMarked;
