/**
 * Finds what shows only across the whole project: circles of calls, ids pinned twice, and likely
 * typos. The results of all blocks come in, and diagnostics go out. It makes no IR.
 */
@NullMarked
package dev.narc.compiler.check.lint;

import org.jspecify.annotations.NullMarked;
