package dev.narc.runtime.speech;

import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.History;
import dev.narc.runtime.state.SaveReader;
import dev.narc.runtime.state.SaveWriter;
import dev.narc.runtime.table.Identities.Identity;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Scripts;
import dev.narc.runtime.table.Sources;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The sections of a save that hold the {@link Ledger}.
 *
 * <p>A branch that has any state is described with its pools, its follow-ups and its namesakes,
 * used or not. Without those, a branch that was deleted would be taken for its namesake.
 */
public final class SavedBranches {
  private final Workings workings;
  private final Layout layout;
  private final Scripts scripts;
  private final Ledger ledger;
  private final History history;

  public SavedBranches(Speech speech) {
    this.workings = speech.workings;
    this.layout = workings.layout();
    this.scripts = layout.scripts();
    this.ledger = workings.ledger();
    this.history = workings.state().history();
  }

  /** Writes the sections. Later ones may refer to branches that were used, and to those running. */
  public void write(SaveWriter save, Collection<Integer> running) {
    ledger.undoTo(0);
    List<Integer> rows = rowsToDescribe(running);
    int[] events = eventsOfRows();

    Encoder out = save.next().natural(rows.size());
    for (int row : rows) {
      Likeness likeness = Likeness.of(layout, row);

      save.branch(likeness.parent());
      save.addBranch(row);
      writeLikeness(likeness, out);
      save.name(label(row, events[rootOf(row)]));
    }

    save.next();
    SavedDecks decks = new SavedDecks(workings);
    for (int row : rows) {
      save.time(ledger.usedAt(row));
      save.out().flag(layout.branches().options(row).personal());
      decks.write(row, save.out());
      int followUps = scripts.isScript(row) ? scripts.of(row).followUps() : -1;
      save.branch(followUps < 0 ? -1 : ledger.lastBranch(followUps));
    }
    writeLastChoices(save);
  }

  public void read(SaveReader save) {
    Decoder in = save.next();
    List<Likeness> saved = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      saved.add(readLikeness(in.optional(saved.size()), in));
      labels.add(save.name());
    }
    int[] rows = Recognition.ofBranches(saved, layout);
    for (int row : rows) {
      save.addBranch(row);
    }

    save.next();
    SavedDecks decks = new SavedDecks(workings);
    for (int i = 0; i < rows.length; i++) {
      long usedAt = save.time();
      boolean wasPersonal = save.in().flag();
      decks.read(rows[i], saved.get(i), labels.get(i), save.in());
      int lastFollowUp = save.branch();
      if (rows[i] >= 0) {
        ledger.setUsedAt(rows[i], usedAt);
        if (usedAt != Clock.NEVER
            && !wasPersonal
            && layout.branches().options(rows[i]).personal()) {
          save.lose(
              "the branch `" + labels.get(i) + "` has `each` now, but who used it was not kept");
        }
        if (scripts.isScript(rows[i]) && scripts.of(rows[i]).followUps() >= 0) {
          ledger.setLastBranch(scripts.of(rows[i]).followUps(), lastFollowUp);
        }
      } else if (usedAt != Clock.NEVER) {
        save.lose("the branch `" + labels.get(i) + "` is gone, so that it was used is forgotten");
      }
      ledger.commit();
    }
    decks.finish(save);
    readLastChoices(save);
  }

  private List<Integer> rowsToDescribe(Collection<Integer> running) {
    int size = layout.branches().size();
    Set<Integer> names = new HashSet<>();
    running.forEach(row -> names.add(nameOfRoot(row)));
    for (int contest = 0; contest < scripts.contests(); contest++) {
      if (ledger.lastBranch(contest) >= 0) {
        names.add(nameOfRoot(ledger.lastBranch(contest)));
      }
    }
    for (int row = 0; row < size; row++) {
      if (ledger.usedAt(row) != Clock.NEVER || ledger.isDealt(row)) {
        names.add(nameOfRoot(row));
      }
    }
    List<Integer> rows = new ArrayList<>();
    for (int row = 0; row < size; row++) {
      if (names.contains(nameOfRoot(row))) {
        rows.add(row);
      }
    }
    return rows;
  }

  private int rootOf(int row) {
    return scripts.parent(row) < 0 ? row : rootOf(scripts.parent(row));
  }

  private int nameOfRoot(int row) {
    return layout.identities().name(rootOf(row));
  }

  /** Returns for each branch with no parent one of the events that it belongs to. */
  private int[] eventsOfRows() {
    int[] events = new int[layout.branches().size()];
    Arrays.fill(events, -1);
    for (int event = 0; event < layout.names().events().size(); event++) {
      for (int row : layout.branchesOf(event)) {
        events[row] = event;
      }
    }
    return events;
  }

  /** Returns what a report calls a branch, or the branch of a pool, once it is gone. */
  private String label(int row, int event) {
    Sources sources = layout.sources();
    int branch = scripts.isPool(row) ? scripts.parent(row) : row;
    return (event < 0 ? "" : history.name(event))
        + (sources == null ? "" : " " + sources.header(branch));
  }

  private static void writeLikeness(Likeness likeness, Encoder out) {
    Identity identity = likeness.identity();
    out.fixed(identity.name(), 4).fixed(identity.content(), 4).string(identity.pinned());
    out.list(likeness.lines(), (line, o) -> o.fixed(line.id(), 4).fixed(line.text(), 4));
  }

  private static Likeness readLikeness(int parent, Decoder in) {
    return new Likeness(
        parent,
        new Identity((int) in.fixed(4), (int) in.fixed(4), in.string()),
        in.list(i -> new Likeness.Line((int) i.fixed(4), (int) i.fixed(4))));
  }

  private void writeLastChoices(SaveWriter save) {
    List<Integer> events = new ArrayList<>();
    for (int event = 0; event < layout.names().events().size(); event++) {
      if (ledger.lastBranch(event) >= 0) {
        events.add(event);
      }
    }
    save.out().natural(events.size());
    for (int event : events) {
      save.name(history.name(event));
      save.branch(ledger.lastBranch(event));
    }
  }

  private void readLastChoices(SaveReader save) {
    for (int left = save.in().count(); left > 0; left--) {
      int event = history.find(save.name());
      int branch = save.branch();
      if (event >= 0) {
        ledger.setLastBranch(event, branch);
        ledger.commit();
      }
    }
  }
}
