package dev.narc.runtime.core.patch;

import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.table.ActionDigests;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Options.Deal;
import dev.narc.runtime.core.table.Options.Scope;
import dev.narc.runtime.core.table.Script;
import dev.narc.runtime.core.table.Scripts;
import dev.narc.runtime.core.table.SourceLocations;
import dev.narc.runtime.core.text.Utf8;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes the fingerprints of the rows of some tables. A fingerprint's parent is a row. */
public final class Fingerprinter {
  private final Layout layout;
  private final Branches branches;
  private final Scripts scripts;

  /** For each branch with no parent, the last event that it belongs to, or -1. */
  private final int[] events;

  /** For each of those that belongs to several, the others. */
  private final Map<Integer, List<Integer>> otherEvents = new HashMap<>();

  private final Encoder spelling = new Encoder();

  /** The event of the last label that was spelt, and the bytes of its topic. */
  private int speltEvent = -1;

  private byte[] speltTopic = {};

  public Fingerprinter(Layout layout) {
    this.layout = layout;
    this.branches = layout.branches();
    this.scripts = layout.scripts();
    this.events = new int[branches.size()];
    Arrays.fill(events, -1);
    for (int event = 0; event < layout.names().events().size(); event++) {
      int each = event;
      scripts.also(event).forEach(row -> belongs(row, each));
      layout.index().forEachBranch(layout.index().root(event), row -> belongs(row, each));
    }
  }

  private void belongs(int row, int event) {
    if (events[row] >= 0) {
      otherEvents.computeIfAbsent(row, unused -> new ArrayList<>()).add(events[row]);
    }
    events[row] = event;
  }

  public Layout layout() {
    return layout;
  }

  public BranchFingerprint of(int row) {
    List<BranchFingerprint.Line> lines = new ArrayList<>();
    for (int line = branches.firstLine(row); line < branches.firstLine(row + 1); line++) {
      layout.lines().spellId(line, branches.idPrefix(row), spelling.clear());
      lines.add(
          new BranchFingerprint.Line(
              spelling.checksum(), layout.lines().digest(line), layout.lines().isPinned(line)));
    }
    BranchFingerprint.Details details =
        layout.actions().areKnown()
            ? new BranchFingerprint.Details(isLimited(row), actions(row))
            : null;
    return new BranchFingerprint(
        scripts.parent(row), layout.identities().get(row), label(row), lines, details, false);
  }

  /** Returns the concepts, signals and the like of the block that a row is in. */
  public List<Integer> eventsOf(int row) {
    int root = scripts.root(row);
    List<Integer> all = new ArrayList<>(otherEvents.getOrDefault(root, List.of()));
    if (events[root] >= 0) {
      all.add(events[root]);
    }
    return all;
  }

  /** Whether a row is in a block of that name. A pick's has none. */
  public boolean isUnder(int row, String topic) {
    boolean found = topic.isEmpty() && events[scripts.root(row)] < 0;
    for (int event : eventsOf(row)) {
      found |= topic(event).equals(topic);
    }
    return found;
  }

  /**
   * Whether what a row remembers is progress, and not only freshness: it is a trigger, it has a
   * cooldown, it is or follows up a {@code once}, or a pool of it has an order or a {@code
   * {@once}}.
   */
  public boolean isLimited(int row) {
    boolean limited = branches.options(row).cooldown() != 0 || layout.holdsTriggers(events[row]);
    for (int at = row; at >= 0; at = scripts.parent(at)) {
      limited |= layout.onceScope(at) != Scope.NOBODY;
    }
    for (int pool = firstPool(row), end = endOfPools(row); pool < end; pool++) {
      limited |= hasOrder(pool);
    }
    return limited || hasOnceLine(row);
  }

  /** Whether a pool's lines are said in turn, so that its place in them is progress. */
  public boolean hasOrder(int pool) {
    Deal deal = branches.options(pool).deal();
    return deal == Deal.ORDER
        || ((deal == Deal.HOLD || deal == Deal.LOOP) && branches.lineCount(pool) > 1);
  }

  /** Whether a row, or a pool of its script, has a line that is {@code {@once}}. */
  public boolean hasOnceLine(int row) {
    for (int pool = firstPool(row), end = endOfPools(row); pool < end; pool++) {
      for (int line = branches.firstLine(pool);
          !branches.isPlain(pool) && line < branches.firstLine(pool + 1);
          line++) {
        if (layout.lines().marks(line).once()) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns the digests of the lines of a row or its script or, with none, of its actions. */
  public int[] linesOrActions(int row) {
    int firstLine = branches.firstLine(row);
    int lineCount = branches.firstLine(endOfPools(row)) - firstLine;
    List<ActionDigests.Action> actions = lineCount > 0 ? List.of() : layout.actions().get(row);
    int[] digests = new int[lineCount + actions.size()];
    for (int i = 0; i < digests.length; i++) {
      digests[i] = lineCount > 0 ? layout.lines().digest(firstLine + i) : actions.get(i).text();
    }
    return digests;
  }

  /** A script's pools are the rows that follow it. Any other row is its own pool. */
  private int firstPool(int row) {
    return scripts.isScript(row) ? row + 1 : row;
  }

  private int endOfPools(int row) {
    int end = row + 1;
    while (scripts.isScript(row) && end < branches.size() && scripts.isPool(end)) {
      end++;
    }
    return end;
  }

  public List<BranchFingerprint.Action> actions(int row) {
    List<ActionDigests.Action> digests = layout.actions().get(row);
    if (digests.isEmpty()) {
      return List.of();
    }
    List<Script.Step> steps = scripts.isScript(row) ? scripts.of(row).steps() : List.of();
    List<BranchFingerprint.Action> actions = new ArrayList<>();
    int step = 0;
    for (ActionDigests.Action action : digests) {
      while (step < steps.size() && steps.get(step).kind() == Script.Kind.SPEAK) {
        step++;
      }
      actions.add(new BranchFingerprint.Action(step++, action.text(), action.target()));
    }
    return actions;
  }

  /** Returns what a label calls an event's block. */
  public String topic(int event) {
    return layout.holdsTriggers(event) ? "@trigger" : layout.names().events().get(event).name();
  }

  /** Returns a row's {@link BranchFingerprint#label}. */
  public String label(int row) {
    SourceLocations sources = layout.sources();
    int event = events[scripts.root(row)];
    String topic = event < 0 ? "" : topic(event);
    return sources == null ? topic : topic + " " + sources.header(headed(row));
  }

  /** Writes the bytes of a row's {@link #label}, without making a string of them. */
  public void spellLabel(int row, Encoder out) {
    SourceLocations sources = layout.sources();
    int event = events[scripts.root(row)];
    if (event != speltEvent) {
      speltEvent = event;
      speltTopic = Utf8.encode(event < 0 ? "" : topic(event));
    }
    out.raw(speltTopic, speltTopic.length);
    if (sources != null) {
      sources.spellHeader(headed(row), out.raw((byte) ' '));
    }
  }

  /** Returns the branch whose header stands for a row. */
  private int headed(int row) {
    return scripts.isPool(row) ? scripts.parent(row) : row;
  }
}
