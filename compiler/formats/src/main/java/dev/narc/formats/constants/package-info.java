/**
 * Writes a project's names as constants, so that a game's own compiler notices a rename. The typed
 * program comes in, and Java, TypeScript, C or C# goes out. Nothing here prints or touches a file.
 *
 * <p>Of all that writers type, only names reach the output, and no name can end a string or a
 * comment. The output is ASCII, since a compiler that guessed its encoding wrongly would change the
 * strings without a word.
 */
@NullMarked
package dev.narc.formats.constants;

import org.jspecify.annotations.NullMarked;
