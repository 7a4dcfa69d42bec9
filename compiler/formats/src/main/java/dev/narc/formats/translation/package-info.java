/**
 * Reads and writes translators' files. Messages go out as PO, XLIFF, CSV or a workbook, and
 * translations come back. Each format's reader gives a {@code TranslationFile} of {@code
 * TranslationUnit}s; {@code UnitMatcher} pairs those with a project's messages; and the file writes
 * the result, with all that its translator added. {@code TranslationExport} and {@code
 * TranslationImport} are the two ways in. It works on bytes, and touches no file.
 */
@NullMarked
package dev.narc.formats.translation;

import org.jspecify.annotations.NullMarked;
