/**
 * The typed program. Every name in it is resolved and every type agrees: if a {@link
 * dev.narc.compiler.ir.Project} exists it is valid, so what reads it has no error paths. It is data
 * alone. Where the tables keep something unchanged, such as a branch's options, it uses their
 * record.
 */
@NullMarked
package dev.narc.compiler.ir;

import org.jspecify.annotations.NullMarked;
