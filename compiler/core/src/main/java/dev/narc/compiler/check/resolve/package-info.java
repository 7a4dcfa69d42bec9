/**
 * Holds a project's names, and looks them up. Names as written come in, and what they stand for
 * goes out. {@code Resolver} alone decides what is unknown and what to suggest, and it notes each
 * use as {@code Findings}, so that checking never has to change the symbols.
 */
@NullMarked
package dev.narc.compiler.check.resolve;

import org.jspecify.annotations.NullMarked;
