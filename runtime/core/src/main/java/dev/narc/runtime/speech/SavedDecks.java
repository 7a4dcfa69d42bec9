package dev.narc.runtime.speech;

import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.state.SaveReader;
import dev.narc.runtime.table.Branches;
import dev.narc.runtime.table.Identities;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Limits;
import dev.narc.runtime.table.Options.Deal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes and reads decks. A deck is saved as the cards that are out of it, so a new line, or a
 * greater weight, joins it at once.
 */
final class SavedDecks {
  private final Layout layout;
  private final Branches branches;
  private final Ledger ledger;
  private final Dealer dealer;

  /** The lines said {@code once} that are not where they were: their ids' digests, and labels. */
  private final Map<Integer, String> strays = new LinkedHashMap<>();

  private final List<Deck> restored = new ArrayList<>();

  /** The cards that are out of a deck, by their lines' positions. */
  private record Deck(int row, Map<Integer, Integer> drawn) {}

  SavedDecks(Workings workings) {
    this.layout = workings.layout();
    this.branches = layout.branches();
    this.ledger = workings.ledger();
    this.dealer = new Dealer(workings);
  }

  void write(int row, Encoder out) {
    out.flag(ledger.isDealt(row));
    if (ledger.isDealt(row)) {
      Decks decks = dealer.decks(row);
      out.optional(ledger.lastLine(row));
      for (int position = 0; position < branches.lineCount(row); position++) {
        out.natural(decks.fullCards(row, position) - decks.cardsOf(row, position));
        out.flag(ledger.isSpent(branches.firstLine(row) + position));
      }
    }
  }

  /** Reads the deck of a saved branch, which is now that row or else -1. */
  void read(int row, Likeness saved, String label, Decoder in) {
    if (!in.flag()) {
      return;
    }
    List<Likeness.Line> present = row < 0 ? List.of() : Likeness.of(layout, row).lines();
    int[] positions = Recognition.ofLines(saved.lines(), present);
    int last = in.optional(positions.length);
    Deck deck = new Deck(row, new LinkedHashMap<>());
    for (int i = 0; i < positions.length; i++) {
      int drawn = (int) in.natural(Limits.WEIGHT);
      boolean spent = in.flag();
      if (positions[i] >= 0 && drawn > 0) {
        deck.drawn.put(positions[i], drawn);
      }
      if (spent && positions[i] >= 0) {
        ledger.spend(branches.firstLine(row) + positions[i]);
      } else if (spent) {
        strays.put(saved.lines().get(i).id(), label);
      }
    }
    if (!present.isEmpty()) {
      ledger.setLastLine(row, last < 0 ? -1 : positions[last]);
      restored.add(deck);
    }
  }

  /** Fills the decks, once it is known which lines are spent. */
  void finish(SaveReader save) {
    for (int row = 0; row < branches.size() && !strays.isEmpty(); row++) {
      findStrays(row);
    }
    for (String label : strays.values()) {
      save.lose("a `{@once}` line of `" + label + "` is gone, so that it was said is forgotten");
    }
    for (Deck deck : restored) {
      Decks decks = dealer.decks(deck.row);
      decks.refill(deck.row);
      if (branches.options(deck.row).deal() != Deal.RANDOM) {
        deck.drawn.forEach(
            (position, cards) ->
                decks.add(deck.row, position, -Math.min(cards, decks.cardsOf(deck.row, position))));
      }
      ledger.commit();
    }
  }

  /** A line with a pinned id stays spent in whatever branch it has been moved to. */
  private void findStrays(int row) {
    for (int line = branches.firstLine(row); line < branches.firstLine(row + 1); line++) {
      if (layout.lines().marks(line).once()
          && strays.remove(Identities.digest(layout.lineId(row, line))) != null) {
        ledger.spend(line);
        if (!ledger.isDealt(row)) {
          ledger.setLastLine(row, -1);
          restored.add(new Deck(row, Map.of()));
        }
        ledger.commit();
      }
    }
  }
}
