/**
 * Chooses what is said. A speaker, a concept and a listener come in, and an {@link
 * dev.narc.runtime.speech.Utterance} goes out.
 *
 * <p>Whether a branch has a line to say can depend on the concepts that the line calls, so choosing
 * is a search that backs up. The {@code Chooser} offers branches, best first; the {@code Dealer}
 * offers a branch's lines; the {@code Composer} fills one in, and may start another choice. What
 * they use up is written to the {@code Ledger}, which takes it back when a line falls through.
 * Nothing else changes until the whole line stands, and then history is recorded and actions run.
 *
 * <p>{@code Contests} chooses among scripts in the same way. {@code BranchWriter} and {@code
 * BranchReader} write and read the ledger's sections of a save.
 */
@NullMarked
package dev.narc.runtime.speech;

import org.jspecify.annotations.NullMarked;
