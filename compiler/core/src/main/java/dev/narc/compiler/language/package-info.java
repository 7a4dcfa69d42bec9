/**
 * What CLDR says of human languages: which codes name one, how it writes decimals, and which others
 * it falls back on. A code comes in, and plain data goes out, so that the runtime needs none of
 * ICU's.
 */
@NullMarked
package dev.narc.compiler.language;

import org.jspecify.annotations.NullMarked;
