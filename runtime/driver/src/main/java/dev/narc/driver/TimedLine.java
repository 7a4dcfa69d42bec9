package dev.narc.driver;

/** A line of output, and the game time of what it tells of. */
public record TimedLine(long time, OutputLine line) {}
