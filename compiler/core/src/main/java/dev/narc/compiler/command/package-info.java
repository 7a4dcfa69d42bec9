/**
 * Compiles the REPL's commands. A typed line and compiled tables come in, and a command for the
 * driver goes out, by way of the same grammar, checker and lowering as source.
 */
@NullMarked
package dev.narc.compiler.command;

import org.jspecify.annotations.NullMarked;
