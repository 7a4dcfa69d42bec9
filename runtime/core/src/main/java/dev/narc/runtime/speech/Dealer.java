package dev.narc.runtime.speech;

import dev.narc.runtime.table.Branches;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Lines;
import dev.narc.runtime.table.Options.Deal;

/** Offers a pool's lines, in the order that its {@code deal} option asks for, until one is said. */
final class Dealer {
  /** Whoever tries the lines. */
  interface Taker {
    /** Says the line, or leaves everything as it was and returns false. */
    boolean take(int branch, int line);

    /** Whether no more lines may be tried for this request. */
    boolean hasGivenUp();
  }

  private final Branches branches;
  private final Lines lines;
  private final Ledger ledger;
  private final Decks decks;
  private final Dice dice;

  /** The lines passed over by the deals under way, as pairs of a position and its cards. */
  private final Ints aside = new Ints();

  Dealer(Layout layout, Ledger ledger, Dice dice) {
    this.branches = layout.branches();
    this.lines = layout.lines();
    this.ledger = ledger;
    this.decks = new Decks(layout, ledger);
    this.dice = dice;
  }

  /** Forgets the deals that an exception from the engine left unfinished. */
  void reset() {
    aside.truncate(0);
  }

  /** Returns whether a line was said. If not, the caller undoes the ledger. */
  boolean deal(int branch, int partsSaid, Taker taker) {
    Deal mode = branches.options(branch).deal();
    boolean unused = ledger.lastLine(branch) < 0;
    if (unused) {
      decks.refill(branch);
    }
    int firstAside = aside.size();
    boolean said = dealFromDeck(branch, mode, partsSaid, firstAside, taker);
    if (!said && !unused && (mode == Deal.SHUFFLE || mode == Deal.LOOP)) {
      refillAllButPassedOver(branch, firstAside);
      said = dealFromDeck(branch, mode, partsSaid, firstAside, taker);
    } else if (!said && mode == Deal.HOLD) {
      said = repeatFinalLine(branch, firstAside, taker);
    }
    // A line that was passed over was not used, so its cards go back.
    for (int i = firstAside; said && i < aside.size(); i += 2) {
      decks.add(branch, aside.get(i), aside.get(i + 1));
    }
    aside.truncate(firstAside);
    return said;
  }

  private boolean dealFromDeck(int branch, Deal mode, int partsSaid, int firstAside, Taker taker) {
    for (long cards; (cards = decks.total(branch)) > 0 && !taker.hasGivenUp(); ) {
      int passedOver = (aside.size() - firstAside) / 2;
      int position =
          switch (mode) {
            case SHUFFLE -> shuffled(branch, cards, partsSaid, passedOver);
            case RANDOM ->
                decks.lineOf(branch, dice.card(branches.key(branch), partsSaid, passedOver, cards));
            case ORDER, LOOP, HOLD -> decks.lineOf(branch, 0);
          };
      if (offer(branch, position, mode == Deal.RANDOM ? 0 : 1, taker)) {
        return true;
      }
      aside.push(position);
      aside.push((int) decks.removeAll(branch, position));
    }
    return false;
  }

  /** Picks a card of any line but the last one said, unless that line has the only cards. */
  private int shuffled(int branch, long cards, int partsSaid, int passedOver) {
    int last = ledger.lastLine(branch);
    long ofLast = last < 0 ? 0 : decks.cardsOf(branch, last);
    if (ofLast == cards) {
      return last;
    }
    // A line with most of the cards goes now, or it would have to repeat at the end of the deck.
    int middle = decks.lineOf(branch, cards / 2);
    if (middle != last && 2 * decks.cardsOf(branch, middle) > cards) {
      return middle;
    }
    long card = dice.card(branches.key(branch), partsSaid, passedOver, cards - ofLast);
    boolean pastLast = ofLast > 0 && card >= decks.cardsBefore(branch, last);
    return decks.lineOf(branch, pastLast ? card + ofLast : card);
  }

  private void refillAllButPassedOver(int branch, int firstAside) {
    decks.refill(branch);
    for (int i = firstAside; i < aside.size(); i += 2) {
      aside.set(i + 1, (int) decks.removeAll(branch, aside.get(i)));
    }
  }

  private boolean repeatFinalLine(int branch, int firstAside, Taker taker) {
    int position = branches.lineCount(branch) - 1;
    boolean justPassedOver = aside.size() > firstAside && aside.get(aside.size() - 2) == position;
    return !justPassedOver
        && decks.fullCards(branches.firstLine(branch) + position) > 0
        && offer(branch, position, 0, taker);
  }

  private boolean offer(int branch, int position, int cardsUsed, Taker taker) {
    int line = branches.firstLine(branch) + position;
    if (!taker.take(branch, line)) {
      return false;
    }
    ledger.setLastLine(branch, position);
    if (lines.marks(line).once()) {
      ledger.spend(line);
      decks.removeAll(branch, position);
    } else if (cardsUsed > 0) {
      decks.add(branch, position, -cardsUsed);
    }
    return true;
  }
}
