/**
 * Replays the conformance suite on other platforms. A transcript's compiled commands come in, and
 * what the driver prints goes out. TeaVM builds it to JavaScript and to C, for tests alone.
 */
@NullMarked
package dev.narc.portability;

import org.jspecify.annotations.NullMarked;
