/**
 * Checks the parts of REPL commands. Their syntax comes in, with the names that compiled tables and
 * a running world have, and keys, numbers and IR go out. It checks expressions and actions with the
 * same classes as source is checked with.
 */
@NullMarked
package dev.narc.compiler.check.command;

import org.jspecify.annotations.NullMarked;
