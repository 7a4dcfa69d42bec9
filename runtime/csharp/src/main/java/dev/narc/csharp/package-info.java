/**
 * Translates the runtime's Java to C# 9. Attributed source comes in, from javac's Tree API, and a
 * file of C# for each file of Java goes out. It takes only the Java that the runtime is written in,
 * and refuses the rest by file and line.
 *
 * <p>Generics are erased and numbers are boxed as on the JVM, so the C# allocates where the Java
 * does and nowhere else. What the Java uses of the JDK is written by hand, in {@code
 * src/main/csharp/Java}.
 */
@NullMarked
package dev.narc.csharp;

import org.jspecify.annotations.NullMarked;
