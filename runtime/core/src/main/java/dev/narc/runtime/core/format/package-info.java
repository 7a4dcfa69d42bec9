/**
 * The container that every narc file shares, and the encoding of the values in its sections. Bytes
 * come in and sections go out, or the reverse. It knows nothing of what the sections mean.
 */
@NullMarked
package dev.narc.runtime.core.format;

import org.jspecify.annotations.NullMarked;
