/**
 * The REPL and its transcripts. Lines of commands come in, from a terminal, a pipe or a {@code
 * .play} file. Each is compiled and run by one {@code ReplSession}, and what it prints goes out, or
 * is compared with what the file expects.
 */
@NullMarked
package dev.narc.cli.repl;

import org.jspecify.annotations.NullMarked;
