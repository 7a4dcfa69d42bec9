/**
 * Turns the typed program into the bytes of a {@code .narc} file: numbers its names, stores equal
 * code once, and builds the index. It cannot fail, and the same program gives the same bytes.
 */
@NullMarked
package dev.narc.compiler.lower;

import org.jspecify.annotations.NullMarked;
