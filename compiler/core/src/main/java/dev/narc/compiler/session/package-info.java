/**
 * A writer's session with one world, which the REPL, transcripts and the playground share. Typed
 * commands come in, and each is compiled and given to the driver. What it prints goes out. Files
 * are reached only through a {@code Workspace} and a {@code PackSource}.
 */
@NullMarked
package dev.narc.compiler.session;

import org.jspecify.annotations.NullMarked;
