/**
 * Opens the project that a command line names. A path comes in, and a compilation, tables or
 * language packs go out. It reads source, tables and translations, prints their diagnostics, and
 * writes only the REPL's saves.
 */
@NullMarked
package dev.narc.cli.project;

import org.jspecify.annotations.NullMarked;
