/**
 * The Java half of the C library. Handles, numbers and addresses come in from the C half, become
 * calls of the runtime's public API, and go out as handles and results. It decides nothing about
 * dialogue, and runs only when compiled by TeaVM.
 *
 * <p>An exported method may throw: {@code gate.c} catches it, and has {@link
 * dev.narc.bridge.Library} explain it. The gate also lets in only one thread at a time.
 */
@NullMarked
package dev.narc.bridge;

import org.jspecify.annotations.NullMarked;
