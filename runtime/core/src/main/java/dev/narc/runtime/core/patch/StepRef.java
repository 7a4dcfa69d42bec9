package dev.narc.runtime.core.patch;

/** A step, by its branch and its position in that branch's script. */
public record StepRef(int branch, int step) {}
