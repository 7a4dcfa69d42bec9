/**
 * Records all that a game tells a world, and reads that back. Calls come in and chunks of bytes go
 * out, or the reverse. It changes no world, and knows everything by name, so that a recording can
 * be replayed with other tables. {@code docs/contributors/recording-format.md} describes the bytes.
 */
@NullMarked
package dev.narc.runtime.recording;

import org.jspecify.annotations.NullMarked;
