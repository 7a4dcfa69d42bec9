package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Options.Deal;

/** Offers a pool's lines, in the order that its {@code deal} option asks for, until one is said. */
final class LineDealer {
  /** Whoever tries the lines. */
  interface Taker {
    /** Says the line, or leaves everything as it was and returns false. */
    boolean take(int branch, int line);

    /** Whether no more lines may be tried for this request. */
    boolean hasGivenUp();
  }

  private final Branches branches;
  private final UsageLedger ledger;
  private final Decks plainDecks;
  private final Decks richDecks;
  private final Dice dice;
  private final LineDraft draft;

  /** The lines passed over by the deals under way, as pairs of a position and its cards. */
  private final IntStack aside = new IntStack();

  LineDealer(Layout layout, UsageLedger ledger, Dice dice, LineDraft draft) {

    this.branches = layout.branches();
    this.ledger = ledger;
    this.plainDecks = new BitDecks(branches, ledger);
    this.richDecks = new TreeDecks(branches, layout.lines(), ledger);
    this.dice = dice;
    this.draft = draft;
  }

  /** Forgets the deals that an exception from the engine left unfinished. */
  void reset() {
    aside.truncate(0);
  }

  Decks decks(int branch) {
    return branches.isPlain(branch) ? plainDecks : richDecks;
  }

  /** Returns whether a line was said. If not, the caller undoes the ledger. */
  boolean deal(int branch, Taker taker) {
    Decks decks = decks(branch);
    Deal mode = branches.options(branch).deal();
    boolean renews = mode == Deal.SHUFFLE || mode == Deal.LOOP;
    boolean full = !ledger.isDealt(branch) || (renews && decks.total(branch) == 0);
    if (full) {
      decks.refill(branch);
    }
    int firstAside = aside.size();
    boolean said = dealFromDeck(decks, branch, mode, firstAside, taker);
    if (!said && renews && !full) {
      refillAllButPassedOver(decks, branch, firstAside);
      said = dealFromDeck(decks, branch, mode, firstAside, taker);
    } else if (!said && mode == Deal.HOLD) {
      said = repeatFinalLine(decks, branch, firstAside, taker);
    }
    // A line that was passed over was not used, so its cards go back.
    for (int i = firstAside; said && i < aside.size(); i += 2) {
      decks.add(branch, aside.get(i), aside.get(i + 1));
    }
    aside.truncate(firstAside);
    return said;
  }

  /** Gives a pool a full deck, less so many cards of each line. */
  void restore(int branch, int[] drawn) {
    Decks decks = decks(branch);
    decks.refill(branch);
    if (branches.options(branch).deal() != Deal.RANDOM) {
      for (int position = 0, count = branches.lineCount(branch); position < count; position++) {
        if (drawn[position] > 0) {
          decks.add(branch, position, -Math.min(drawn[position], decks.cardsOf(branch, position)));
        }
      }
    }
  }

  /** Returns a card to its deck, unless its line has all of its cards. */
  void putBack(int branch, int position) {
    Decks decks = decks(branch);
    if (decks.cardsOf(branch, position) < decks.fullCards(branch, position)) {
      decks.add(branch, position, 1);
    }
  }

  /**
   * Notes a line that is said again without being dealt. Only one that is for once loses its cards.
   */
  void repeat(int branch, int position) {
    Decks decks = decks(branch);
    if (!ledger.isDealt(branch)) {
      decks.refill(branch);
    }
    ledger.setLastLine(branch, position);
    decks.discard(branch, position, 0);
  }

  private boolean dealFromDeck(Decks decks, int branch, Deal mode, int firstAside, Taker taker) {
    for (long cards; (cards = decks.total(branch)) > 0 && !taker.hasGivenUp(); ) {
      int passedOver = (aside.size() - firstAside) / 2;
      int position =
          mode == Deal.SHUFFLE
              ? shuffled(decks, branch, cards, passedOver)
              : decks.lineOf(branch, mode == Deal.RANDOM ? roll(branch, passedOver, cards) : 0);
      if (offer(decks, branch, position, mode == Deal.RANDOM ? 0 : 1, taker)) {
        return true;
      }
      aside.push(position);
      aside.push(decks.removeAll(branch, position));
    }
    return false;
  }

  /** Picks a card of any line but the last one said, unless that line has the only cards. */
  private int shuffled(Decks decks, int branch, long cards, int passedOver) {
    int last = ledger.lastLine(branch);
    long ofLast = last < 0 ? 0 : decks.cardsOf(branch, last);
    if (ofLast == cards) {
      return last;
    }
    // A line with most of the cards goes now, or it would have to repeat at the end of the deck.
    int dominant = decks.dominant(branch, cards);
    if (dominant >= 0 && dominant != last) {
      return dominant;
    }
    long card = roll(branch, passedOver, cards - ofLast);
    return decks.lineOf(
        branch, card >= decks.cardsBefore(branch, Math.max(0, last)) ? card + ofLast : card);
  }

  private long roll(int branch, int passedOver, long cards) {
    return dice.card(branches.key(branch), draft.size(), passedOver, cards);
  }

  private void refillAllButPassedOver(Decks decks, int branch, int firstAside) {
    decks.refill(branch);
    for (int i = firstAside; i < aside.size(); i += 2) {
      aside.set(i + 1, decks.removeAll(branch, aside.get(i)));
    }
  }

  private boolean repeatFinalLine(Decks decks, int branch, int firstAside, Taker taker) {
    int position = branches.lineCount(branch) - 1;
    boolean justPassedOver = aside.size() > firstAside && aside.get(aside.size() - 2) == position;
    return !justPassedOver
        && decks.fullCards(branch, position) > 0
        && offer(decks, branch, position, 0, taker);
  }

  private boolean offer(Decks decks, int branch, int position, int cardsUsed, Taker taker) {
    if (!taker.take(branch, branches.firstLine(branch) + position)) {
      return false;
    }
    ledger.setLastLine(branch, position);
    decks.discard(branch, position, cardsUsed);
    return true;
  }
}
