package dev.narc.runtime.social;

/**
 * A place in the queue.
 *
 * @param prompted whether the engine asked for it, so that it needs neither a wish nor idle actors
 */
record QueuedExchange(Volition volition, boolean prompted) {}
