/**
 * What TeaVM's C backend needs in order to build a library that computes as Java does. Methods come
 * in as TeaVM's instructions, and go out changed. All but {@link
 * dev.narc.bridge.teavm.JavaArithmetic} and {@link dev.narc.bridge.teavm.NativeUtf8} runs in the
 * build. It knows of the runtime only the classes that it changes.
 */
@NullMarked
package dev.narc.bridge.teavm;

import org.jspecify.annotations.NullMarked;
