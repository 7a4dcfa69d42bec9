/**
 * Gives types to expressions, actions and the markup in lines. Syntax and an immutable {@code
 * Scope} come in, and IR goes out. It looks names up through a {@code Resolver}, and knows nothing
 * of blocks.
 */
@NullMarked
package dev.narc.compiler.check.expr;

import org.jspecify.annotations.NullMarked;
