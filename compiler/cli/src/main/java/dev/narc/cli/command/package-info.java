/**
 * The subcommands of {@code narc}, and the options that they share. Each is a class that reads its
 * options, and calls the compiler, the runtime or the REPL. Results go to the console, and a
 * failure is thrown as a {@code CommandFailure}. Files are written only through {@code files}.
 */
@NullMarked
package dev.narc.cli.command;

import org.jspecify.annotations.NullMarked;
