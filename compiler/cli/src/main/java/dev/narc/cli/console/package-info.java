/**
 * The process's streams and exit codes, and how diagnostics and counts look on them. Data comes in,
 * and text goes out, as UTF-8 whatever the locale.
 */
@NullMarked
package dev.narc.cli.console;

import org.jspecify.annotations.NullMarked;
