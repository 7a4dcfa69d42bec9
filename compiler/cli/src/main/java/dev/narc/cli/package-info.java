/**
 * The {@code narc} command. Arguments and files come in; text, files and an exit code go out. Each
 * subcommand is a class that reads its flags and calls the compiler, the runtime or the REPL.
 */
@NullMarked
package dev.narc.cli;

import org.jspecify.annotations.NullMarked;
