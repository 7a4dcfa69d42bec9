/**
 * Fills the symbols. Parsed documents come in, the library's among them, and every name that they
 * declare goes into {@code Symbols}. It checks no expression and no branch.
 */
@NullMarked
package dev.narc.compiler.check.declare;

import org.jspecify.annotations.NullMarked;
