/**
 * Reads and writes files for the commands. Paths and bytes come in, and bytes or a {@code
 * CommandFailure} go out. {@code OutputFile} holds the rule that no command destroys what it did
 * not write, and nothing outside this package writes a user's file.
 */
@NullMarked
package dev.narc.cli.files;

import org.jspecify.annotations.NullMarked;
