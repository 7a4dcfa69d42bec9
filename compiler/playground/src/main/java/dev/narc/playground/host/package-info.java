/**
 * Stands in for what the compiler calls and TeaVM lacks: a few parts of the JDK, and ICU. Only the
 * page runs it.
 */
@NullMarked
package dev.narc.playground.host;

import org.jspecify.annotations.NullMarked;
