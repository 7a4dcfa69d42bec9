/**
 * A pass that TeaVM runs over each method, and the code that the pass calls on. It replaces the few
 * primitive operations that TeaVM would make slow, large or unlike the JVM's. A second pass leaves
 * the add-ons out of the core entry. Only {@code pom.xml} refers to either.
 */
@NullMarked
package dev.narc.js.lowering;

import org.jspecify.annotations.NullMarked;
