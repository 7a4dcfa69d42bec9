package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Lines;
import dev.narc.runtime.core.table.Marks;

/**
 * The decks of all other pools. Each is a Fenwick tree, so a card is found or taken in logarithmic
 * time whatever the pool's size and weights.
 */
record TreeDecks(Branches branches, Lines lines, UsageLedger ledger) implements Decks {
  @Override
  public long total(int branch) {
    return cardsBefore(branch, branches.lineCount(branch));
  }

  @Override
  public long cardsBefore(int branch, int position) {
    int tree = ledger.tree(branch);
    long sum = 0;
    for (int i = position; i > 0; i &= i - 1) {
      sum += ledger.get(tree + i);
    }
    return sum;
  }

  @Override
  public long cardsOf(int branch, int position) {
    return cardsBefore(branch, position + 1) - cardsBefore(branch, position);
  }

  @Override
  public int fullCards(int branch, int position) {
    int line = branches.firstLine(branch) + position;
    Marks marks = lines.marks(line);
    return marks.once() && ledger.isSpent(line) ? 0 : marks.weight();
  }

  @Override
  public int lineOf(int branch, long card) {
    int tree = ledger.tree(branch);
    int size = branches.lineCount(branch);
    int position = 0;
    long left = card;
    for (int step = Integer.highestOneBit(size); step > 0; step >>= 1) {
      if (position + step <= size && ledger.get(tree + position + step) <= left) {
        position += step;
        left -= ledger.get(tree + position);
      }
    }
    return position;
  }

  @Override
  public int dominant(int branch, long total) {
    // A line with most of the cards must hold the middle one.
    int middle = lineOf(branch, total / 2);
    return total > 1 && 2 * cardsOf(branch, middle) > total ? middle : -1;
  }

  @Override
  public void add(int branch, int position, long cards) {
    int tree = ledger.tree(branch);
    int size = branches.lineCount(branch);
    for (int i = position + 1; i <= size; i += i & -i) {
      ledger.set(tree + i, ledger.get(tree + i) + cards);
    }
  }

  @Override
  public void discard(int branch, int position, int cards) {
    int line = branches.firstLine(branch) + position;
    if (lines.marks(line).once()) {
      ledger.spend(line);
      removeAll(branch, position);
    } else {
      add(branch, position, -cards);
    }
  }

  @Override
  public void refill(int branch) {
    int tree = ledger.tree(branch);
    int size = branches.lineCount(branch);
    for (int i = 1; i <= size; i++) {
      long sum = fullCards(branch, i - 1);
      for (int below = 1; below < (i & -i); below <<= 1) {
        sum += ledger.get(tree + i - below);
      }
      ledger.set(tree + i, sum);
    }
  }
}
