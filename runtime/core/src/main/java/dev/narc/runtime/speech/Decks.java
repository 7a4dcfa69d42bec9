package dev.narc.runtime.speech;

import dev.narc.runtime.table.Branches;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Lines;
import dev.narc.runtime.table.Marks;

/**
 * How many cards each line has left in its branch's deck. A deck is a Fenwick tree in the ledger,
 * so a card is found or taken in logarithmic time whatever the pool's size and weights. Lines go by
 * their position in the pool.
 */
final class Decks {
  private final Branches branches;
  private final Lines lines;
  private final Ledger ledger;

  Decks(Layout layout, Ledger ledger) {
    this.branches = layout.branches();
    this.lines = layout.lines();
    this.ledger = ledger;
  }

  long total(int branch) {
    return cardsBefore(branch, branches.lineCount(branch));
  }

  long cardsBefore(int branch, int position) {
    int deck = ledger.deck(branch);
    long sum = 0;
    for (int i = position; i > 0; i &= i - 1) {
      sum += ledger.get(deck + i);
    }
    return sum;
  }

  long cardsOf(int branch, int position) {
    return cardsBefore(branch, position + 1) - cardsBefore(branch, position);
  }

  /** Returns the line that holds a card, with the cards counted from the top of the pool. */
  int lineOf(int branch, long card) {
    int deck = ledger.deck(branch);
    int size = branches.lineCount(branch);
    int position = 0;
    long left = card;
    for (int step = Integer.highestOneBit(size); step > 0; step >>= 1) {
      if (position + step <= size && ledger.get(deck + position + step) <= left) {
        position += step;
        left -= ledger.get(deck + position);
      }
    }
    return position;
  }

  void add(int branch, int position, long cards) {
    int deck = ledger.deck(branch);
    int size = branches.lineCount(branch);
    for (int i = position + 1; i <= size; i += i & -i) {
      ledger.set(deck + i, ledger.get(deck + i) + cards);
    }
  }

  /** Takes all of a line's cards out, and returns how many there were. */
  long removeAll(int branch, int position) {
    long cards = cardsOf(branch, position);
    add(branch, position, -cards);
    return cards;
  }

  /** Gives every line all of its cards. */
  void refill(int branch) {
    int deck = ledger.deck(branch);
    int size = branches.lineCount(branch);
    for (int i = 1; i <= size; i++) {
      long sum = fullCards(branches.firstLine(branch) + i - 1);
      for (int below = 1; below < (i & -i); below <<= 1) {
        sum += ledger.get(deck + i - below);
      }
      ledger.set(deck + i, sum);
    }
  }

  /** Returns how many cards a line, by its number in the tables, has in a full deck. */
  int fullCards(int line) {
    Marks marks = lines.marks(line);
    return marks.once() && ledger.isSpent(line) ? 0 : marks.weight();
  }
}
