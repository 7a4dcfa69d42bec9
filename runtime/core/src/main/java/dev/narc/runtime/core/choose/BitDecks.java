package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.table.Branches;

/** The decks of plain pools, in which a line has one card and so needs one bit. */
record BitDecks(Branches branches, UsageLedger ledger) implements Decks {
  @Override
  public long total(int branch) {
    return Integer.bitCount(ledger.cards(branch));
  }

  @Override
  public long cardsBefore(int branch, int position) {
    return Integer.bitCount(ledger.cards(branch) & ((1 << position) - 1));
  }

  @Override
  public long cardsOf(int branch, int position) {
    return Integer.bitCount(ledger.cards(branch) & (1 << position));
  }

  @Override
  public int fullCards(int branch, int position) {
    return 1;
  }

  @Override
  public int lineOf(int branch, long card) {
    int cards = ledger.cards(branch);
    for (int skipped = 0; skipped < (int) card; skipped++) {
      cards &= cards - 1;
    }
    return Integer.numberOfTrailingZeros(cards);
  }

  @Override
  public int dominant(int branch, long total) {
    return -1;
  }

  @Override
  public void add(int branch, int position, long cards) {
    ledger.setCards(branch, ledger.cards(branch) + ((int) cards << position));
  }

  @Override
  public void discard(int branch, int position, int cards) {
    add(branch, position, -cards);
  }

  @Override
  public void refill(int branch) {
    ledger.setCards(branch, -1 >>> -branches.lineCount(branch));
  }
}
