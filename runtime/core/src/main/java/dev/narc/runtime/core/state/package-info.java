/**
 * What is true in a world: the clock, the cast, their tags and values, and what has happened. The
 * engine's calls and the content's actions come in; conditions read the result. It knows the
 * tables' declarations, and branches only by number. The classes named {@code Saved…} write and
 * read its sections of a save.
 */
@NullMarked
package dev.narc.runtime.core.state;

import org.jspecify.annotations.NullMarked;
