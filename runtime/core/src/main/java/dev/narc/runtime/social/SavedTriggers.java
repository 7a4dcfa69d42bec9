package dev.narc.runtime.social;

import static dev.narc.runtime.core.format.BadFile.require;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.state.SaveWriter;
import dev.narc.runtime.social.TriggerMemory.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Writes and reads a {@link TriggerMemory}: the actor in each slot, and then for each slot its
 * rows.
 *
 * @param isKept whether a branch of the save is still a trigger, or is carried along
 */
record SavedTriggers(TriggerMemory memory, IntPredicate isKept) {
  void write(SaveWriter save) {
    save.out().natural(memory.members.size());
    for (Member member : memory.members) {
      save.actor(member == null ? null : member.actor);
    }
    for (Member member : memory.members) {
      if (member != null) {
        writeRows(member.truths, save);
      }
    }
  }

  /** The rows of a trigger follow it, and each list ends with a 0. */
  private static void writeRows(WordTable truths, SaveWriter save) {
    Encoder out = save.out();
    List<Integer> entries = inOrder(truths);
    for (int i = 0; i < entries.size(); ) {
      int branch = truths.triggerAt(entries.get(i));
      out.flag(true);
      save.branch(branch);
      while (i < entries.size() && truths.triggerAt(entries.get(i)) == branch) {
        i = writeRow(truths, entries, i, out);
      }
      out.natural(0);
    }
    out.flag(false);
  }

  /** Returns where among the entries the next row begins. */
  private static int writeRow(WordTable truths, List<Integer> entries, int first, Encoder out) {
    int end = first;
    while (end < entries.size() && compareRows(truths, entries.get(first), entries.get(end)) == 0) {
      end++;
    }
    out.natural(end - first).optional(truths.rowAt(entries.get(first)));
    for (int at : entries.subList(first, end)) {
      int bits = truths.bitsAt(at);
      // With the top bit moved to the bottom, a word that is nearly full is as short as a sparse
      // one.
      out.natural(truths.wordAt(at)).natural(((bits << 1) ^ (bits >> 31)) & 0xFFFFFFFFL);
    }
    return end;
  }

  /** Returns the positions of a table's entries, in an order that does not depend on its past. */
  private static List<Integer> inOrder(WordTable truths) {
    List<Integer> entries = new ArrayList<>();
    for (int at = 0; at < truths.capacity(); at++) {
      if (truths.bitsAt(at) != 0) {
        entries.add(at);
      }
    }
    entries.sort(
        (one, other) -> {
          int order = compareRows(truths, one, other);
          return order != 0 ? order : Integer.compare(truths.wordAt(one), truths.wordAt(other));
        });
    return entries;
  }

  private static int compareRows(WordTable truths, int one, int other) {
    int order = Integer.compare(truths.triggerAt(one), truths.triggerAt(other));
    return order != 0 ? order : Integer.compare(truths.rowAt(one), truths.rowAt(other));
  }

  void read(SaveReader save) {
    Decoder in = save.in();
    int slots = in.count();
    int[] filled = new int[slots / Batch.WORD + 1];
    for (int slot = 0; slot < slots; slot++) {
      Entity actor = save.actor();
      if (actor != null && !memory.hasSlot(actor)) {
        memory.add(actor, slot);
        filled[slot / Batch.WORD] |= 1 << slot;
      } else {
        require(actor == null, "trigger's actor");
      }
    }
    for (Member member : memory.members) {
      while (member != null && in.flag()) {
        readRows(member, save.branchOrAbsent(), filled, in);
      }
    }
    memory.dropUnusedSlots();
  }

  private void readRows(Member member, int branch, int[] filled, Decoder in) {
    boolean kept = isKept.test(branch);
    for (int words; (words = in.count()) > 0; ) {
      int row = in.optional(memory.members.size());
      require(row == TriggerMemory.NO_ROW || memory.members.get(row) != null, "trigger's actor");
      for (; words > 0; words--) {
        int word = in.index(filled.length);
        int folded = (int) in.natural(0xFFFFFFFFL);
        int bits = (folded >>> 1) ^ -(folded & 1);
        require((bits & ~filled[word]) == 0, "trigger's actor");
        memory.put(member, branch, row, word, kept ? bits : 0);
      }
    }
  }

  /** Reads the first release's list, which has a branch and its actors for each truth. */
  void readList(SaveReader save) {
    for (int left = save.in().count(); left > 0; left--) {
      int branch = save.branchOrAbsent();
      Entity me = save.someActor();
      Entity you = save.someActor();
      Entity them = save.actor();
      if (isKept.test(branch)) {
        Member holder = memory.memberFor(me);
        int row = them == null ? TriggerMemory.NO_ROW : memory.memberFor(you).slot;
        int slot = memory.memberFor(them == null ? you : them).slot;
        int word = slot / Batch.WORD;
        memory.put(holder, branch, row, word, holder.truths.get(branch, row, word) | (1 << slot));
      }
    }
  }
}
