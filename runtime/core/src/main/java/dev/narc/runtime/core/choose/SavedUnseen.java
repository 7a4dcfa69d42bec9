package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.EventHistory;
import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.state.SaveSection;
import dev.narc.runtime.core.state.SaveWriter;
import dev.narc.runtime.core.table.BranchIdentities;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The section of a save that lists the branches with an id that have been used, and have never
 * finished. Any other that has been used counts as finished, so a branch is seen even if the save
 * is from before it had its id, or from the first release.
 */
public record SavedUnseen(LineChooser lineChooser) {
  public void write(SaveWriter save) {
    List<Integer> unseen = usedAndUnseen();
    save.openList(SaveSection.UNSEEN, unseen.size());
    unseen.forEach(branch -> save.name(lineChooser.layout.identities().get(branch).pinned()));
  }

  /**
   * Reads the section. The branches that are running or unfinished are not yet seen, whatever it
   * says.
   */
  public void read(SaveReader save, Collection<Integer> underWay) {
    Set<String> unseen = new HashSet<>();
    for (int left = save.openList(SaveSection.UNSEEN); left > 0; left--) {
      unseen.add(save.name());
    }
    BranchIdentities identities = lineChooser.layout.identities();
    EventHistory history = lineChooser.state.history();
    for (int branch : usedAndUnseen()) {
      if (!unseen.contains(identities.get(branch).pinned()) && !underWay.contains(branch)) {
        history.presume(identities.event(branch), null, lineChooser.ledger.usedAt(branch));
        for (Entity actor : lineChooser.state.cast().actors().values()) {
          history.presume(identities.event(branch), actor, history.lastUse(branch, actor));
        }
      }
    }
  }

  private List<Integer> usedAndUnseen() {
    BranchIdentities identities = lineChooser.layout.identities();
    List<Integer> branches = identities.pinnedBranches();
    branches.removeIf(
        branch ->
            identities.event(branch) < 0
                || lineChooser.ledger.usedAt(branch) == Clock.NEVER
                || lineChooser.state.history().hasHappened(identities.event(branch)));
    return branches;
  }
}
