/**
 * The compiler, as a list of passes: source files come in, and diagnostics and tables go out. It
 * never prints or exits, and only {@code source} reads files. It is not public API.
 */
@NullMarked
package dev.narc.compiler;

import org.jspecify.annotations.NullMarked;
