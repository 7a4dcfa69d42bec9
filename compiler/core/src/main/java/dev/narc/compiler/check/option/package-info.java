/**
 * Describes every option, mark and setting once, and reads their values. Options as written come
 * in, and typed values go out, with a diagnostic for each that is unknown or wrong. It knows
 * nothing of the names that a project declares.
 */
@NullMarked
package dev.narc.compiler.check.option;

import org.jspecify.annotations.NullMarked;
