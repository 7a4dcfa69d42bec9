/**
 * Runs compiled REPL commands against a world, and words what happened. A {@link
 * dev.narc.driver.Command} comes in, and lines of a transcript go out. It keeps to the runtime's
 * rules, so that transcripts can be replayed on every platform. It is not public API.
 */
@NullMarked
package dev.narc.driver;

import org.jspecify.annotations.NullMarked;
