/**
 * Styles and changes to the text. Text with markers comes in, and its words, its spans or rich text
 * for an engine go out. It has no state, and reads nothing of a world.
 */
@NullMarked
package dev.narc.runtime.words;

import org.jspecify.annotations.NullMarked;
