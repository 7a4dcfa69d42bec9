/**
 * Writes ids into source. The typed program comes in, and the new bytes of its files go out.
 * Nothing here writes a file.
 */
@NullMarked
package dev.narc.compiler.pin;

import org.jspecify.annotations.NullMarked;
