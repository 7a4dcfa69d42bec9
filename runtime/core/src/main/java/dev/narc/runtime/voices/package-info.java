/**
 * Names the audio files of lines. A finished line and its speaker, or the running scripts, come in,
 * and the names that the recording script has for them go out. It has no state, and changes nothing
 * in a world but its problems.
 */
@NullMarked
package dev.narc.runtime.voices;

import org.jspecify.annotations.NullMarked;
