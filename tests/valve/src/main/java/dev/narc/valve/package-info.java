/**
 * The oracle for imported response rules. A {@code RuleBook} reads rule files with no help from the
 * importer, and the {@code PlainScorer} scores them as Valve's engine does. {@code Queries} are put
 * to both that and the {@code ImportedGame}.
 */
@NullMarked
package dev.narc.valve;

import org.jspecify.annotations.NullMarked;
