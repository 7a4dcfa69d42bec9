package dev.narc.runtime.talk;

import dev.narc.runtime.eval.Arithmetic;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Values;
import dev.narc.runtime.table.Talks;
import dev.narc.runtime.table.Talks.Feeling;
import java.util.List;

/** An actor's emotions. */
public record Mood(Values values, Entity actor) {
  void set(List<Feeling> feelings) {
    feelings.forEach(each -> values.setNumber(actor, each.emotion(), each.amount(), Clock.FOREVER));
  }

  void add(int emotion, double amount) {
    double sum = Arithmetic.apply(values.number(actor, emotion), '+', amount);
    values.setNumber(actor, emotion, sum, Clock.FOREVER);
  }

  /** Returns the listed node whose targets are nearest. The first listed wins a tie. */
  Talks.Node nearest(Talks.Talk talk, List<Integer> listed) {
    Talks.Node nearest = talk.nodes().get(listed.get(0));
    for (int position : listed) {
      Talks.Node node = talk.nodes().get(position);
      nearest =
          squaredDistance(talk, node) < squaredDistance(talk, nearest) - Talks.TIE ? node : nearest;
    }
    return nearest;
  }

  public double squaredDistance(Talks.Talk talk, Talks.Node node) {
    double sum = 0;
    for (int i = 0; i < talk.opening().size(); i++) {
      double gap = values.number(actor, talk.opening().get(i).emotion()) - node.targets().get(i);
      sum += gap * gap;
    }
    return sum;
  }
}
