/**
 * Makes the script for a recording studio. The typed program comes in, with the names and
 * fingerprints of any audio files and any earlier script, and the bytes of a spreadsheet go out.
 * Nothing here prints or touches a file.
 */
@NullMarked
package dev.narc.formats.voice;

import org.jspecify.annotations.NullMarked;
