package dev.narc.runtime.social;

import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * For whom each trigger was true at its last check, which for those who have left may be long ago.
 *
 * <p>It is a bit for each actor in a trigger's last role. Actors come and go, so the bits are by a
 * slot that each actor keeps, and are turned into the lanes of a {@link Batch} a run at a time.
 */
final class TriggerMemory {
  /** Stands for {@code you} where that is the last role, and so has the bits. */
  static final int NO_ROW = -1;

  /** An actor that has a slot. */
  static final class Member {
    final Entity actor;
    final int slot;

    /** What was true with it as {@code me}. A row is the slot of {@code you}. */
    final WordTable truths = new WordTable();

    /** Its lane during a check that it is part of, or -1. */
    private int lane = -1;

    Member(Entity actor, int slot) {
      this.actor = actor;
      this.slot = slot;
    }
  }

  /** Is told of a trigger with a third role that was true of a pair, about someone. */
  interface PairVisitor {
    void visit(int branch, int you);
  }

  /** By slot. Nobody has one while nothing is remembered. */
  final List<@Nullable Member> members = new ArrayList<>();

  private final Map<Entity, Member> byActor = new HashMap<>();

  /** The members whose table is not empty. */
  private final Set<Member> holders = new LinkedHashSet<>();

  private final Batch batch;
  private final WorkMeter work;

  /** By lane. It is empty between checks, and until a check first needs it. */
  private final List<Member> seated = new ArrayList<>();

  /** For each lane, how many from it on have consecutive slots, within one word of each. */
  private final int[] runs;

  private int words;
  private int noFreeSlotBelow;

  TriggerMemory(Batch batch, WorkMeter work) {
    this.batch = batch;
    this.work = work;
    this.runs = new int[batch.actors.length];
  }

  boolean isEmpty() {
    return words == 0;
  }

  boolean isFull() {
    return words >= Limits.TRIGGER_WORDS;
  }

  /**
   * Returns the lanes of a word in which a trigger was true. The actors are given by their lanes.
   */
  int get(int branch, int me, int you, int word) {
    if (isEmpty()) {
      return 0;
    }
    seat();
    WordTable truths = seated.get(me).truths;
    int row = you == NO_ROW ? NO_ROW : seated.get(you).slot;
    int lanes = 0;
    int end = truths.size() == 0 ? 0 : Math.min(batch.size, (word + 1) * Batch.WORD);
    for (int lane = word * Batch.WORD; lane < end; lane += runs[lane]) {
      int slot = seated.get(lane).slot;
      lanes |= ((truths.get(branch, row, slot / Batch.WORD) >>> slot) & runFrom(lane)) << lane;
      batch.work++;
    }
    return lanes;
  }

  /** Changes whether a trigger was true in some lanes of a word. */
  void flip(int branch, int me, int you, int word, int lanes) {
    if (lanes == 0) {
      return;
    }
    seat();
    int row = you == NO_ROW ? NO_ROW : seated.get(you).slot;
    int end = Math.min(batch.size, (word + 1) * Batch.WORD);
    for (int lane = word * Batch.WORD; lane < end; lane += runs[lane]) {
      int slot = seated.get(lane).slot;
      Member holder = seated.get(me);
      int bits = ((lanes >>> lane) & runFrom(lane)) << slot;
      int before = holder.truths.get(branch, row, slot / Batch.WORD);
      put(holder, branch, row, slot / Batch.WORD, before ^ bits);
      batch.work++;
    }
  }

  /** Sets a word of slots. */
  void put(Member holder, int branch, int row, int word, int bits) {
    int before = holder.truths.size();
    holder.truths.put(branch, row, word, bits);
    recount(holder, before);
  }

  private void recount(Member holder, int before) {
    words += holder.truths.size() - before;
    if (holder.truths.size() == 0) {
      holder.truths.shrink();
      holders.remove(holder);
    } else if (before == 0) {
      holders.add(holder);
    }
  }

  /** Goes through the pairs of the batch that begin with {@code me}, some of them many times. */
  void visitPairs(PairVisitor visitor) {
    if (isEmpty()) {
      return;
    }
    seat();
    WordTable truths = seated.get(batch.me).truths;
    truths.shrink();
    for (int at = 0; at < truths.capacity(); at++) {
      Member you =
          truths.bitsAt(at) == 0 || truths.rowAt(at) == NO_ROW
              ? null
              : members.get(truths.rowAt(at));
      if (you != null && you.lane >= 0) {
        visitor.visit(truths.triggerAt(at), you.lane);
      }
    }
    batch.work += truths.size();
  }

  private void seat() {
    if (!seated.isEmpty()) {
      return;
    }
    for (int lane = 0; lane < batch.size; lane++) {
      seated.add(memberFor(batch.actors[lane]));
      seated.get(lane).lane = lane;
    }
    for (int lane = batch.size - 1; lane >= 0; lane--) {
      int next = lane + 1;
      int slot = seated.get(lane).slot + 1;
      boolean goesOn =
          next < batch.size
              && seated.get(next).slot == slot
              && next % Batch.WORD != 0
              && slot % Batch.WORD != 0;
      runs[lane] = goesOn ? runs[next] + 1 : 1;
    }
  }

  /** Returns as many low bits as there are lanes in the run from one. */
  private int runFrom(int lane) {
    return -1 >>> (Batch.WORD - runs[lane]);
  }

  /** Ends the checks of one batch of actors. */
  void unseat() {
    for (int lane = 0; lane < seated.size(); lane++) {
      seated.get(lane).lane = -1;
    }
    seated.clear();
    dropUnusedSlots();
  }

  /** Returns an actor's member, which is given the first free slot if it has none. */
  Member memberFor(Entity actor) {
    Member member = byActor.get(actor);
    if (member != null) {
      return member;
    }
    while (noFreeSlotBelow < members.size() && members.get(noFreeSlotBelow) != null) {
      noFreeSlotBelow++;
    }
    return add(actor, noFreeSlotBelow);
  }

  /** Gives an actor that has none a slot that is free. */
  Member add(Entity actor, int slot) {
    while (members.size() <= slot) {
      members.add(null);
    }
    Member member = new Member(actor, slot);
    members.set(slot, member);
    byActor.put(actor, member);
    return member;
  }

  boolean hasSlot(Entity actor) {
    return byActor.containsKey(actor);
  }

  void forget(Entity actor) {
    Member member = byActor.get(actor);
    if (member != null) {
      forget(List.of(member));
      dropUnusedSlots();
    }
  }

  /** Forgets all that concerns anyone who is not in the batch. Returns whether there was anyone. */
  boolean forgetAbsent() {
    seat();
    List<Member> absent = new ArrayList<>();
    for (Member member : members) {
      if (member != null && member.lane < 0) {
        absent.add(member);
      }
    }
    if (!absent.isEmpty()) {
      forget(absent);
    }
    return !absent.isEmpty();
  }

  private void forget(List<Member> leavers) {
    int[] gone = new int[members.size() / Batch.WORD + 1];
    for (Member leaver : leavers) {
      gone[leaver.slot / Batch.WORD] |= 1 << leaver.slot;
      members.set(leaver.slot, null);
      byActor.remove(leaver.actor);
      noFreeSlotBelow = Math.min(noFreeSlotBelow, leaver.slot);
      holders.remove(leaver);
      words -= leaver.truths.size();
    }
    work.add(gone.length + words);
    for (Member holder : new ArrayList<>(holders)) {
      WordTable truths = holder.truths;
      int before = truths.size();
      for (int at = 0; at < truths.capacity(); at++) {
        if (truths.bitsAt(at) != 0) {
          boolean stays = truths.rowAt(at) == NO_ROW || members.get(truths.rowAt(at)) != null;
          truths.setBitsAt(at, stays ? truths.bitsAt(at) & ~gone[truths.wordAt(at)] : 0);
        }
      }
      truths.shrink();
      recount(holder, before);
    }
  }

  /** Lets go of the free slots at the end, and of all slots if nothing is remembered. */
  void dropUnusedSlots() {
    while (!members.isEmpty() && (isEmpty() || members.get(members.size() - 1) == null)) {
      Member last = members.remove(members.size() - 1);
      if (last != null) {
        byActor.remove(last.actor);
      }
    }
    noFreeSlotBelow = Math.min(noFreeSlotBelow, members.size());
  }

  /** Returns the branches of which anything is remembered, in rising order. */
  List<Integer> branches() {
    Set<Integer> branches = new TreeSet<>();
    for (Member holder : holders) {
      int last = -1;
      for (int at = 0; at < holder.truths.capacity(); at++) {
        if (holder.truths.bitsAt(at) != 0 && holder.truths.triggerAt(at) != last) {
          last = holder.truths.triggerAt(at);
          branches.add(last);
        }
      }
    }
    return new ArrayList<>(branches);
  }
}
