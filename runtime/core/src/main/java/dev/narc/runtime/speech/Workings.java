package dev.narc.runtime.speech;

import dev.narc.runtime.eval.Casting;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Layout;

/** What the classes of this package share within one world. */
record Workings(
    Layout layout,
    State state,
    Casting casting,
    Evaluator evaluator,
    Ledger ledger,
    Dice dice,
    Utterance utterance) {}
