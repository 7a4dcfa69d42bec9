/**
 * Recognises branches, lines and steps after the source was edited. Fingerprints, from a save or
 * from older tables, come in with the new tables, and a {@link
 * dev.narc.runtime.core.patch.BranchCounterpart} for each goes out. It touches only {@code table}
 * and what is below that, and no world, so {@code narc check --since} can foretell what restoring a
 * save will do.
 */
@NullMarked
package dev.narc.runtime.core.patch;

import org.jspecify.annotations.NullMarked;
