package dev.narc.runtime;

/** How an exchange is taken. */
public enum Outcome {
  ACCEPTED,
  NEUTRAL,
  REJECTED
}
