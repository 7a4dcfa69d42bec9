/**
 * Replays a recorded playtest. A recording and tables come in, and what happened goes out to a
 * listener, with a warning wherever that is not what the game had. It makes the game's calls
 * through the API, and reads no file but in {@link dev.narc.cli.replay.Playtest#read}.
 */
@NullMarked
package dev.narc.cli.replay;

import org.jspecify.annotations.NullMarked;
