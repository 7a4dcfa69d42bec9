/**
 * What TeaVM's C backend needs in order to build a library that computes as Java does. Methods come
 * in as TeaVM's instructions, and go out changed. All but {@link
 * dev.narc.bridge.teavm.JavaArithmetic} runs in the build, and none of it knows of the runtime.
 */
@NullMarked
package dev.narc.bridge.teavm;

import org.jspecify.annotations.NullMarked;
