/**
 * Reads and writes translators' files. Messages go out as PO, XLIFF or CSV, and translations come
 * back. It works on bytes, and touches no file.
 */
@NullMarked
package dev.narc.formats.translation;

import org.jspecify.annotations.NullMarked;
