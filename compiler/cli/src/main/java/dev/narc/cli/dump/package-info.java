/**
 * Prints compiled tables for {@code narc dump}. The tables come in, and text for people goes out to
 * the console. It reads the runtime's own layout, and touches no file.
 */
@NullMarked
package dev.narc.cli.dump;

import org.jspecify.annotations.NullMarked;
