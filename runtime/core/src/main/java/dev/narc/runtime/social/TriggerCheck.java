package dev.narc.runtime.social;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds for whom each trigger has become true, and has the memory forget those for whom it no
 * longer is. Third parties are tried only for a pair that meets the rest of the header.
 */
final class TriggerCheck {
  /** The units of work for one firing, besides its actions. They are counted when it is found. */
  private static final int FIRING = 8;

  /** The units of work for each entry of the {@link Firings}, which bounds their memory. */
  private static final int ENTRY = 16;

  /** Those with a third role come last. */
  private final List<Trigger> triggers;

  private final Batch batch;
  private final TriggerMemory memory;
  private final WorkAllowance allowance;
  private final Map<Integer, Integer> aboutByBranch = new HashMap<>();
  private final TriggerMemory.PairVisitor addRemembered = this::addRemembered;

  /**
   * For each trigger, the partners of {@code me} in one word after another: those for whom it has
   * become true or, if it has a third role, for whom it may be true or may have been.
   */
  private final int[][] partners;

  private Firings found = new Firings();

  /** What has had its turn since the last exchange. A row is a {@link Firings#pair}. */
  private WordTable fired = new WordTable();

  /** The position of the first trigger with a third role. */
  private int firstAbout;

  private int lastChecked;

  TriggerCheck(List<Trigger> triggers, Batch batch, TriggerMemory memory, WorkAllowance allowance) {
    this.triggers = triggers;
    this.batch = batch;
    this.memory = memory;
    this.allowance = allowance;
    this.partners = new int[triggers.size()][batch.mostWords()];
    for (int i = 0; i < triggers.size(); i++) {
      if (triggers.get(i).about()) {
        aboutByBranch.put(triggers.get(i).branch(), i);
      } else {
        firstAbout++;
      }
    }
  }

  /** Forgets what has fired, and frees the room that that took. */
  void reset() {
    found = new Firings();
    fired = new WordTable();
  }

  Firings found() {
    return found;
  }

  /** Returns the trigger that was being checked when {@link #run} stopped. */
  Trigger lastChecked() {
    return triggers.get(lastChecked);
  }

  /** Checks the whole batch, and returns false if it had to stop at the limit of work. */
  boolean run() {
    found.clear();
    for (int me = 0; me < batch.size; me++) {
      batch.setMe(me);
      if (!findPartners()) {
        return false;
      }
      memory.visitPairs(addRemembered);
      for (int word = 0; word < batch.words; word++) {
        for (int rest = anyPartners(word); rest != 0; rest &= rest - 1) {
          checkPair(Batch.first(word, rest));
          if (allowance.isSpent()) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private boolean findPartners() {
    for (int i = 0; i < triggers.size(); i++) {
      Trigger trigger = triggers.get(i);
      for (int word = 0; word < batch.words; word++) {
        int truths = trigger.header().admits(RolesRead.YOU, word, batch.others(word));
        partners[i][word] =
            trigger.about() ? truths : update(i, TriggerMemory.NO_ROW, word, truths);
      }
      batch.work += batch.words;
      if (allowance.isSpent()) {
        lastChecked = i;
        return false;
      }
    }
    return true;
  }

  private void addRemembered(int branch, int you) {
    Integer trigger = aboutByBranch.get(branch);
    if (trigger != null && you != batch.me) {
      partners[trigger][you / Batch.WORD] |= 1 << you;
    }
  }

  private int anyPartners(int word) {
    int any = 0;
    for (int[] each : partners) {
      any |= each[word];
    }
    return any;
  }

  private void checkPair(int you) {
    int bit = 1 << you;
    int yourWord = you / Batch.WORD;
    batch.setYou(you);
    for (int i = 0; i < firstAbout; i++) {
      add(i, TriggerMemory.NO_ROW, yourWord, partners[i][yourWord] & bit);
    }
    for (int word = 0; word < batch.words; word++) {
      int thirds = batch.others(word) & ~Batch.only(you, word);
      for (int i = firstAbout; i < triggers.size(); i++) {
        if ((partners[i][yourWord] & bit) != 0) {
          int truths = triggers.get(i).header().admits(RolesRead.THEM, word, thirds);
          add(i, you, word, update(i, you, word, truths));
        }
      }
    }
    int looks = firstAbout + batch.words * (triggers.size() - firstAbout);
    batch.work += 1 + looks / (double) Batch.LANES_IN_A_UNIT;
  }

  /**
   * Returns the lanes in which a trigger is to fire. The memory is brought up to date in all the
   * others, and in those only when it fires, so that what a limit holds back is found again.
   */
  private int update(int trigger, int you, int word, int truths) {
    int branch = triggers.get(trigger).branch();
    int before = memory.get(branch, batch.me, you, word);
    int risen = truths & ~before;
    int due = risen == 0 ? 0 : risen & ~fired.get(trigger, Firings.pair(batch.me, you), word);
    memory.flip(branch, batch.me, you, word, (before ^ truths) & ~due);
    lastChecked = truths == 0 ? lastChecked : trigger;
    return due;
  }

  private void add(int trigger, int you, int word, int lanes) {
    if (lanes != 0) {
      int row = Firings.pair(batch.me, you);
      fired.put(trigger, row, word, fired.get(trigger, row, word) | lanes);
      found.add(trigger, batch.me, you, word, lanes);
      batch.work += ENTRY + FIRING * Integer.bitCount(lanes);
    }
  }
}
