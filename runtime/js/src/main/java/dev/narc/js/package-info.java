/**
 * The API as flat functions, which TeaVM exports to JavaScript. Java's objects go out and come back
 * as they are, and JavaScript never looks inside them. Only the npm package's own modules call
 * these: they check each argument's type first, and give a game its classes. Nothing here decides
 * anything, and it may touch only {@code dev.narc.runtime}.
 */
@NullMarked
package dev.narc.js;

import org.jspecify.annotations.NullMarked;
