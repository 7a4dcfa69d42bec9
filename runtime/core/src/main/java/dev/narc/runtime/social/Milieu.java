package dev.narc.runtime.social;

import dev.narc.runtime.eval.Casting;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.scene.Town;
import dev.narc.runtime.script.Booking;
import dev.narc.runtime.speech.Dice;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Social;

/** What the classes of this package share within one world. */
record Milieu(
    Layout layout,
    State state,
    Casting casting,
    Evaluator evaluator,
    Dice dice,
    Booking booking,
    Town town) {
  Social social() {
    return layout.social();
  }

  Entity player() {
    return state.cast().player();
  }
}
