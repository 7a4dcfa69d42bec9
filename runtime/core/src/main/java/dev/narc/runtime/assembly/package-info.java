/**
 * Puts the core and the add-ons together. Tables and a seed, or a save, come in, and a world's
 * {@link dev.narc.runtime.assembly.WorldParts} go out. Besides the API, it is the only package that
 * names the add-ons, and it refuses a file that needs one which the build leaves out.
 */
@NullMarked
package dev.narc.runtime.assembly;

import org.jspecify.annotations.NullMarked;
