/**
 * Runs code against a world's state. A node and a binding of roles come in; a value goes out, or an
 * action changes the state. It is the only place that calls the engine, to have a query answered.
 */
@NullMarked
package dev.narc.runtime.core.eval;

import org.jspecify.annotations.NullMarked;
