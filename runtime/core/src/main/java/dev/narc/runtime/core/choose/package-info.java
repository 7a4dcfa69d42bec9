/**
 * Chooses what is said. A speaker, a concept and a listener come in, and an {@link
 * dev.narc.runtime.core.choose.LineDraft} goes out.
 *
 * <p>Whether a branch has a line to say can depend on the concepts that the line calls, so choosing
 * is a search that backs up. The {@code BranchChooser} offers branches, best first; the {@code
 * LineDealer} offers a branch's lines; the {@code LineComposer} fills one in, and may start another
 * choice. What they use up is written to the {@code UsageLedger}, which takes it back when a line
 * falls through. Nothing else changes until the whole line stands, and then history is recorded and
 * actions run.
 *
 * <p>{@code ScriptChooser} chooses among scripts in the same way. {@code SavedUsageWriter} and
 * {@code SavedUsageReader} write and read the ledger's sections of a save.
 */
@NullMarked
package dev.narc.runtime.core.choose;

import org.jspecify.annotations.NullMarked;
