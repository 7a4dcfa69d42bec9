/**
 * What the playground's page asks of the compiler and the driver. Texts and commands come in, and
 * JSON goes out. It is plain Java, which TeaVM compiles for the page and tests also run on the JVM.
 */
@NullMarked
package dev.narc.playground;

import org.jspecify.annotations.NullMarked;
