/**
 * Checks blocks and their branches. A block and the frozen symbols come in, and a {@code
 * CheckedBlock} goes out, with the block's IR, its diagnostics and the names that it used. It
 * changes nothing that another block can see.
 */
@NullMarked
package dev.narc.compiler.check.block;

import org.jspecify.annotations.NullMarked;
