/**
 * The API that a game uses. Load {@link dev.narc.runtime.Tables}, make a {@link
 * dev.narc.runtime.World} of them, tell it what is true, and ask it for lines.
 *
 * <p>The runtime has no threads, clocks, files or logging, and calls the game only to have a query
 * answered. Content never makes it throw: a name that the tables lack gives a harmless handle and a
 * {@link dev.narc.runtime.Event.Kind#PROBLEM}. Misuse of the API does throw. Names are compared
 * without case, and must be in Unicode's normal form C.
 */
@NullMarked
package dev.narc.runtime;

import org.jspecify.annotations.NullMarked;
