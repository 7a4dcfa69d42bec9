/**
 * What every spreadsheet that narc writes has in common. Rows of text come in, and bytes go out.
 */
@NullMarked
package dev.narc.formats.sheet;

import org.jspecify.annotations.NullMarked;
