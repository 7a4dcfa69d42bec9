/**
 * What each name in a project stands for, and where it is written. The {@code check} pass fills it,
 * even for broken files, and editors read it. It is plain data over spans.
 */
@NullMarked
package dev.narc.compiler.index;

import org.jspecify.annotations.NullMarked;
