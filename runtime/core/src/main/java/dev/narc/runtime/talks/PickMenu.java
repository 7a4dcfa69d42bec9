package dev.narc.runtime.talks;

import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.table.BranchIdentities;
import dev.narc.runtime.core.table.Layout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fragments that a node offers. A pick that has none to offer is left out. */
final class PickMenu {
  /** A line of one of the node's pools, which are counted through all its picks. */
  record Offer(int pool, int position) {}

  final List<List<Offer>> offers = new ArrayList<>();
  final List<TalkTable.Pool> pools = new ArrayList<>();

  /** The roll of the dice by which the words were settled. */
  final long luck;

  private final Layout layout;
  private final TalkTable.Node node;

  PickMenu(Layout layout, TalkTable.Node node, long luck) {
    this.layout = layout;
    this.node = node;
    this.luck = luck;
    node.picks().forEach(pools::addAll);
  }

  /** Finds the fragments that fit, and returns their words. */
  List<List<SpokenLine>> fill(FragmentSpeaker speaker, RaisedSignal raised) {
    List<List<SpokenLine>> words = new ArrayList<>();
    int pool = 0;
    for (List<TalkTable.Pool> pick : node.picks()) {
      List<Offer> fitting = new ArrayList<>();
      List<SpokenLine> said = new ArrayList<>();
      for (int end = pool + pick.size(); pool < end; pool++) {
        int branch = pools.get(pool).branch();
        int lines = speaker.fits(branch, raised, luck) ? layout.branches().lineCount(branch) : 0;
        for (int position = 0; position < lines; position++) {
          SpokenLine fragment = speaker.preview(branch, position, raised, luck);
          if (fragment != null) {
            fitting.add(new Offer(pool, position));
            said.add(fragment);
          }
        }
      }
      if (!fitting.isEmpty()) {
        offers.add(fitting);
        words.add(said);
      }
    }
    return words;
  }

  /** Returns the summed feelings of one fragment from each pick, by emotion. */
  Map<Integer, Double> feelings(int[] choices) {
    Map<Integer, Double> sums = new LinkedHashMap<>();
    double times = 1;
    for (int pick = 0; pick < choices.length; pick++) {
      Offer offer = offers.get(pick).get(choices[pick]);
      TalkTable.Fragment fragment = pools.get(offer.pool).fragments().get(offer.position);
      for (TalkTable.Feeling feeling : fragment.feelings()) {
        sums.merge(feeling.emotion(), times * feeling.amount(), Double::sum);
      }
      times = fragment.times();
    }
    return sums;
  }

  /** Uses those fragments up, and returns their sentence unless it has no words. */
  @Nullable SpokenLine take(
      int[] choices, List<List<SpokenLine>> words, FragmentSpeaker speaker, RaisedSignal raised) {
    List<SpokenLine> taken = new ArrayList<>();
    long lasts = 0;
    for (int pick = 0; pick < choices.length; pick++) {
      Offer offer = offers.get(pick).get(choices[pick]);
      int branch = pools.get(offer.pool).branch();
      SpokenLine fragment = words.get(pick).get(choices[pick]);
      speaker.take(branch, offer.position, raised, luck);
      if (!fragment.text().isEmpty()) {
        long own =
            layout.lines().marks(layout.branches().firstLine(branch) + offer.position).lasts();
        lasts = lasts < 0 || own < 0 ? -1 : lasts + own;
        taken.add(fragment);
      }
    }
    return taken.isEmpty() ? null : SpokenLine.joined(layout, taken, lasts);
  }

  /** Returns what a save knows the node's fragments by. */
  int digest() {
    StringBuilder ids = new StringBuilder();
    for (List<TalkTable.Pool> pick : node.picks()) {
      for (TalkTable.Pool pool : pick) {
        int first = layout.branches().firstLine(pool.branch());
        for (int line = first; line < first + pool.fragments().size(); line++) {
          ids.append(layout.lineId(pool.branch(), line))
              .append(layout.lines().text(line))
              .append('|');
        }
        ids.append('#');
      }
      ids.append('@');
    }
    return BranchIdentities.digest(ids.toString());
  }
}
