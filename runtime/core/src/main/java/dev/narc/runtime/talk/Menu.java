package dev.narc.runtime.talk;

import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.table.Identities;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Talks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fragments that a node offers. A pick that has none to offer is left out. */
final class Menu {
  /** A line of one of the node's pools, which are counted through all its picks. */
  record Offer(int pool, int position) {}

  final List<List<Offer>> offers = new ArrayList<>();
  final List<Talks.Pool> pools = new ArrayList<>();

  /** The roll of the dice by which the words were settled. */
  final long luck;

  private final Layout layout;
  private final Talks.Node node;

  Menu(Layout layout, Talks.Node node, long luck) {
    this.layout = layout;
    this.node = node;
    this.luck = luck;
    node.picks().forEach(pools::addAll);
  }

  /** Finds the fragments that fit, and returns their words. */
  List<List<Spoken>> fill(Voice voice, Occasion occasion) {
    List<List<Spoken>> words = new ArrayList<>();
    int pool = 0;
    for (List<Talks.Pool> pick : node.picks()) {
      List<Offer> fitting = new ArrayList<>();
      List<Spoken> said = new ArrayList<>();
      for (int end = pool + pick.size(); pool < end; pool++) {
        int branch = pools.get(pool).branch();
        int lines = voice.fits(branch, occasion, luck) ? layout.branches().lineCount(branch) : 0;
        for (int position = 0; position < lines; position++) {
          Spoken fragment = voice.preview(branch, position, occasion, luck);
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
      Talks.Fragment fragment = pools.get(offer.pool).fragments().get(offer.position);
      for (Talks.Feeling feeling : fragment.feelings()) {
        sums.merge(feeling.emotion(), times * feeling.amount(), Double::sum);
      }
      times = fragment.times();
    }
    return sums;
  }

  /** Uses those fragments up, and returns their sentence unless it has no words. */
  @Nullable Spoken take(int[] choices, List<List<Spoken>> words, Voice voice, Occasion occasion) {
    List<Spoken> taken = new ArrayList<>();
    long lasts = 0;
    for (int pick = 0; pick < choices.length; pick++) {
      Offer offer = offers.get(pick).get(choices[pick]);
      int branch = pools.get(offer.pool).branch();
      Spoken fragment = words.get(pick).get(choices[pick]);
      voice.take(branch, offer.position, occasion, luck);
      if (!fragment.text().isEmpty()) {
        long own =
            layout.lines().marks(layout.branches().firstLine(branch) + offer.position).lasts();
        lasts = lasts < 0 || own < 0 ? -1 : lasts + own;
        taken.add(fragment);
      }
    }
    return taken.isEmpty() ? null : Spoken.joined(taken, lasts);
  }

  /** Returns what a save knows the node's fragments by. */
  int digest() {
    StringBuilder ids = new StringBuilder();
    for (List<Talks.Pool> pick : node.picks()) {
      for (Talks.Pool pool : pick) {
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
    return Identities.digest(ids.toString());
  }
}
