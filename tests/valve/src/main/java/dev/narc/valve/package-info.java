/**
 * The oracle for imported response rules. {@code RuleFileReader} reads rule files with no help from
 * the importer, and {@code PlainScorer} scores them as Valve's engine does. {@code QueryGenerator}
 * makes queries, which are put to both that scorer and the {@code ImportedGame}.
 */
@NullMarked
package dev.narc.valve;

import org.jspecify.annotations.NullMarked;
