package dev.narc.runtime.talks;

import dev.narc.runtime.core.eval.Arithmetic;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.VariableValues;
import dev.narc.runtime.talks.TalkTable.Feeling;
import java.util.List;

/** An actor's emotions. */
public record Mood(VariableValues values, Entity actor) {
  void set(List<Feeling> feelings) {
    feelings.forEach(each -> values.setNumber(actor, each.emotion(), each.amount(), Clock.FOREVER));
  }

  void add(int emotion, double amount) {
    double sum = Arithmetic.apply(values.number(actor, emotion), '+', amount);
    values.setNumber(actor, emotion, sum, Clock.FOREVER);
  }

  /** Returns the listed node whose targets are nearest. The first listed wins a tie. */
  TalkTable.Node nearest(TalkTable.Talk talk, List<Integer> listed) {
    TalkTable.Node nearest = talk.nodes().get(listed.get(0));
    for (int position : listed) {
      TalkTable.Node node = talk.nodes().get(position);
      nearest =
          squaredDistance(talk, node) < squaredDistance(talk, nearest) - TalkTable.TIE
              ? node
              : nearest;
    }
    return nearest;
  }

  public double squaredDistance(TalkTable.Talk talk, TalkTable.Node node) {
    double sum = 0;
    for (int i = 0; i < talk.opening().size(); i++) {
      double gap = values.number(actor, talk.opening().get(i).emotion()) - node.targets().get(i);
      sum += gap * gap;
    }
    return sum;
  }
}
