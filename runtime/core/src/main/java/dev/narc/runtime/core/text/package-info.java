/**
 * Text functions that must give the same result on every platform, and so cannot come from the
 * platform's library, and the one door to its UTF-8. Values come in and strings go out; it touches
 * nothing else.
 */
@NullMarked
package dev.narc.runtime.core.text;

import org.jspecify.annotations.NullMarked;
