/**
 * The language server. An editor's messages come in, and diagnostics and answers go out. All that
 * it knows of the language comes from the compiler's {@code ProjectSnapshot}. It reads the
 * projects' files, and writes only temporary copies of the standard library's.
 *
 * <p>One thread, the {@code WorkerThread}, does everything in the order of the messages, so nothing
 * is locked. Only the proofs run beside it, on the immutable IR.
 */
@NullMarked
package dev.narc.lsp;

import org.jspecify.annotations.NullMarked;
