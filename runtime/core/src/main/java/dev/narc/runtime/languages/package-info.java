/**
 * Language packs. A finished line comes in, and its text in another language goes out. It reads the
 * cast's tags and changes nothing, so no choice and no save can depend on it.
 */
@NullMarked
package dev.narc.runtime.languages;

import org.jspecify.annotations.NullMarked;
