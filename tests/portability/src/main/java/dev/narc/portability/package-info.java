/**
 * A program that reaches all of the runtime and the driver, for TeaVM to build. Tables come in, and
 * lines go out. It is a test, and is not shipped.
 */
@NullMarked
package dev.narc.portability;

import org.jspecify.annotations.NullMarked;
