package dev.narc.runtime.core.table;

/**
 * A line, by its branch and its position in that branch's pool.
 *
 * @param position -1 for a branch that was used without a line
 */
public record LineRef(int branch, int position) {}
