/**
 * A pass that TeaVM runs over each method, and the code that the pass calls on. It replaces the few
 * primitive operations that TeaVM would make slow, large or unlike the JVM's. It knows nothing of
 * dialogue, and only {@code pom.xml} refers to it.
 */
@NullMarked
package dev.narc.js.lowering;

import org.jspecify.annotations.NullMarked;
