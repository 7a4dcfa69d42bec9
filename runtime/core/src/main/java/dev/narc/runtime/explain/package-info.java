/**
 * Puts a world's choices into words, for narc's tools and for a game's debug overlay. A world's
 * parts come in, and text goes out. It only reads them.
 */
@NullMarked
package dev.narc.runtime.explain;

import org.jspecify.annotations.NullMarked;
