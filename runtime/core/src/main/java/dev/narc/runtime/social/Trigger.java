package dev.narc.runtime.social;

/**
 * A branch of a {@code @trigger} block.
 *
 * @param about whether it has a third role
 * @param mayBeClosed whether anything but its header can keep it from firing
 */
record Trigger(int branch, boolean about, BatchCondition header, boolean mayBeClosed) {}
