/**
 * Spares an editor from checking every block after each edit. Blocks and fresh symbols come in, and
 * for each block a result goes out, which is the last one if that still holds. It keeps only
 * values.
 */
@NullMarked
package dev.narc.compiler.check.incremental;

import org.jspecify.annotations.NullMarked;
