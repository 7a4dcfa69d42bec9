/**
 * Predicts what an edit would cost the saves of a shipped game. The shipped tables and the edited
 * project come in, and warnings go out. Branches are recognised by the runtime's own {@code patch}
 * package, so the forecast is what restoring will do.
 */
@NullMarked
package dev.narc.compiler.since;

import org.jspecify.annotations.NullMarked;
