/**
 * The entry points of the {@code narc} command. Arguments and files come in; text, files and an
 * exit code go out. {@code Narc} hands the arguments to a subcommand in {@code command}, and turns
 * every failure into a message.
 */
@NullMarked
package dev.narc.cli;

import org.jspecify.annotations.NullMarked;
