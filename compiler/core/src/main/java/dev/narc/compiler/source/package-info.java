/**
 * Finds and reads a project's files. A path comes in, and files that know their lines go out. It is
 * the only package of the compiler that touches the file system.
 */
@NullMarked
package dev.narc.compiler.source;

import org.jspecify.annotations.NullMarked;
