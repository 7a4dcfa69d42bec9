package dev.narc.runtime.core.choose;

/**
 * How many cards each line has left in its branch's deck, kept in the {@link UsageLedger}. Lines go
 * by their position in the pool.
 */
sealed interface Decks permits BitDecks, TreeDecks {
  long total(int branch);

  long cardsBefore(int branch, int position);

  long cardsOf(int branch, int position);

  /** Returns how many cards a line has in a full deck, which is none once it is spent. */
  int fullCards(int branch, int position);

  /** Returns the line that holds a card, with the cards counted from the top of the pool. */
  int lineOf(int branch, long card);

  /** Returns the line that has several cards, and more than all the others together, or -1. */
  int dominant(int branch, long total);

  /** Puts cards of a line into the deck, or with a negative number takes them out. */
  void add(int branch, int position, long cards);

  /** Takes the cards that saying a line uses up: so many, or all for good if it is for once. */
  void discard(int branch, int position, int cards);

  /** Gives every line all of its cards. */
  void refill(int branch);

  /** Takes all of a line's cards out, and returns how many there were. */
  default int removeAll(int branch, int position) {
    long cards = cardsOf(branch, position);
    add(branch, position, -cards);
    return (int) cards;
  }
}
