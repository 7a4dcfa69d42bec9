package dev.narc.driver;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Line;
import dev.narc.runtime.core.choose.Verdict;
import dev.narc.runtime.core.state.Entity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks for a line as a game does, and prints it. */
record LineRequest(
    WorldView view,
    DecisionNotes notes,
    CommandOutput output,
    PlayListener listener,
    WhyLog whyLog) {
  /** The call also answers the signals that the line raises, which are printed after the line. */
  @Nullable Line say(Actor speaker, int concept, @Nullable Actor hearer) {
    List<Verdict> verdicts = new ArrayList<>();
    int[] position = new int[1];
    notes.afterNextLine(
        judged -> {
          verdicts.addAll(judged);
          position[0] = output.mark();
        });
    Line line = view.world.say(speaker, view.world.concept(view.eventName(concept)), hearer);
    Entity entity = Inspector.entityOf(speaker);
    listener.asked(concept, entity, verdicts, line != null);
    if (line != null) {
      listener.spoke(view.world.now(), entity, line, false);
      whyLog.addStyles(view.world.now(), line);
    }
    output.insert(
        position[0],
        line == null ? OutputLine.note("nothing") : OutputLine.speech(speaker.name(), line.text()));
    return line;
  }
}
