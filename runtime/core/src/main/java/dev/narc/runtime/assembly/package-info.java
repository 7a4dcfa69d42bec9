/**
 * Wires the runtime's packages into one world. Tables and a seed come in. The public API and the
 * REPL's driver are both thin layers over what goes out.
 */
@NullMarked
package dev.narc.runtime.assembly;

import org.jspecify.annotations.NullMarked;
