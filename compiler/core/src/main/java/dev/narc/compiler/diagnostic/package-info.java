/**
 * What the compiler has to say, as data. Passes report a {@link dev.narc.compiler.diagnostic.Fault}
 * with a span and arguments; the catalogue holds the wording, and callers do the rendering. It
 * knows source positions and nothing else.
 */
@NullMarked
package dev.narc.compiler.diagnostic;

import org.jspecify.annotations.NullMarked;
