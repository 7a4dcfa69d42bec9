/**
 * Parses source. A file comes in, and a {@link dev.narc.compiler.syntax.Document} of records with
 * spans goes out, however broken the file is. Each line is parsed on its own and its parse tree is
 * dropped at once, so a mistake costs one line. No other package knows of ANTLR.
 */
@NullMarked
package dev.narc.compiler.syntax;

import org.jspecify.annotations.NullMarked;
