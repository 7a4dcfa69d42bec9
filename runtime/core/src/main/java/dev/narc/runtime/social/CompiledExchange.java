package dev.narc.runtime.social;

/**
 * An exchange in the form in which a round weighs it.
 *
 * @param openingCost the units of work for finding out whether one volition could open
 */
record CompiledExchange(
    SocialTable.Exchange exchange,
    String name,
    BatchCondition condition,
    BatchSum want,
    int openingCost) {}
