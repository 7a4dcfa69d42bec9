/**
 * What every spreadsheet that narc writes has in common. Rows of text come in, and bytes go out. A
 * {@code Grid} is a sheet that people have edited, which is changed in place.
 */
@NullMarked
package dev.narc.formats.sheet;

import org.jspecify.annotations.NullMarked;
