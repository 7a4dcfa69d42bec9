/**
 * Lists a project's words for those who translate and record them. The typed program comes in, and
 * each line goes out with who says it, to whom, when, and what is said around it.
 */
@NullMarked
package dev.narc.compiler.catalogue;

import org.jspecify.annotations.NullMarked;
