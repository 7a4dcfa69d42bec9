package dev.narc.runtime.core.state;

import dev.narc.runtime.core.table.Options;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The progress of the {@code once} scripts that are running or were broken off. A script that has
 * been used, and has no progress here, is spent.
 */
public final class UnfinishedScripts {
  /**
   * For the world, and for each actor with a {@code once each}, the progress in order of branch.
   * Lists let a choice look through them and allocate nothing.
   */
  final Map<Entity, List<ScriptProgress>> byHolder = new HashMap<>();

  private final Entity world;

  UnfinishedScripts(Entity world) {
    this.world = world;
  }

  public int size() {
    int size = 0;
    for (List<ScriptProgress> held : byHolder.values()) {
      size += held.size();
    }
    return size;
  }

  public boolean isEmpty() {
    return byHolder.isEmpty();
  }

  /**
   * Returns a branch's progress, if it has any.
   *
   * @param once whom the branch is closed to once it is spent
   * @param parent the progress of the branch that it follows up, which holds its own unless it is
   *     once
   */
  public @Nullable ScriptProgress find(
      int branch, Options.Scope once, Entity me, @Nullable ScriptProgress parent) {
    if (once == Options.Scope.NOBODY) {
      return parent == null ? null : parent.followUps.get(branch);
    }
    List<ScriptProgress> held = heldBy(holder(once, me));
    int at = search(held, branch);
    return at < 0 || held.get(at).closedInTrial ? null : held.get(at);
  }

  /** Returns a branch's position in a list, or the complement of where it would go. */
  private static int search(List<ScriptProgress> held, int branch) {
    int low = 0;
    for (int high = held.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (held.get(middle).branch < branch) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < held.size() && held.get(low).branch == branch ? low : ~low;
  }

  /** Returns a branch's progress, which is made if there is none. See {@link #find}. */
  public ScriptProgress open(
      int branch, Options.Scope once, Entity me, @Nullable ScriptProgress parent) {
    if (once == Options.Scope.NOBODY) {
      return Objects.requireNonNull(parent).followUps.computeIfAbsent(branch, ScriptProgress::new);
    }
    List<ScriptProgress> held =
        byHolder.computeIfAbsent(holder(once, me), unused -> new ArrayList<>());
    int at = search(held, branch);
    if (at < 0) {
      held.add(~at, new ScriptProgress(branch));
      held.get(~at).holder = holder(once, me);
    }
    return held.get(Math.max(at, ~at));
  }

  /** Lets go of a branch's progress, and of that of its follow-ups. See {@link #find}. */
  public void close(int branch, Options.Scope once, Entity me, @Nullable ScriptProgress parent) {
    if (once != Options.Scope.NOBODY) {
      close(holder(once, me), branch);
    } else if (parent != null) {
      discard(parent.followUps.remove(branch));
    }
  }

  /** Fills a list with the progress of everything that could be taken up again for an actor. */
  public void findWaiting(Entity me, @Nullable ScriptProgress parent, List<ScriptProgress> found) {
    found.clear();
    addWaiting(heldBy(world), found);
    addWaiting(heldBy(me), found);
    if (parent != null && !parent.followUps.isEmpty()) {
      addWaiting(new ArrayList<>(parent.followUps.values()), found);
    }
  }

  private static void addWaiting(List<ScriptProgress> held, List<ScriptProgress> found) {
    for (int i = 0; i < held.size(); i++) {
      if (!held.get(i).running && !held.get(i).closedInTrial) {
        found.add(held.get(i));
      }
    }
  }

  /** Returns the broken-off scripts of a signal: those raised on an actor, or with null all. */
  public List<ScriptProgress> brokenOff(int signal, @Nullable Entity actor) {
    List<Entity> holders = new ArrayList<>(byHolder.keySet());
    holders.sort(Entity.BY_AGE);
    List<ScriptProgress> found = new ArrayList<>();
    holders.forEach(holder -> addWaiting(heldBy(holder), found));
    found.removeIf(each -> !each.answered(signal, actor));
    return found;
  }

  /** Spends a script that was broken off. */
  public void spend(ScriptProgress progress) {
    close(Objects.requireNonNull(progress.holder), progress.branch);
  }

  /** Lets go of what a removed actor had begun. */
  public void forget(Entity actor) {
    List.copyOf(heldBy(actor)).forEach(progress -> close(actor, progress.branch));
  }

  /** Returns the {@code once} branches that have progress. */
  public List<Integer> branches() {
    List<Integer> branches = new ArrayList<>();
    byHolder.values().forEach(held -> held.forEach(each -> branches.add(each.branch)));
    return branches;
  }

  List<ScriptProgress> heldBy(Entity holder) {
    return isEmpty() ? List.of() : byHolder.getOrDefault(holder, List.of());
  }

  private Entity holder(Options.Scope once, Entity me) {
    return once == Options.Scope.SPEAKER ? me : world;
  }

  private void close(Entity holder, int branch) {
    List<ScriptProgress> held = heldBy(holder);
    int at = search(held, branch);
    if (at >= 0) {
      discard(held.remove(at));
      if (held.isEmpty()) {
        byHolder.remove(holder);
      }
    }
  }

  private static void discard(@Nullable ScriptProgress progress) {
    if (progress != null) {
      OwnWrites.forget(progress);
      progress.followUps.values().forEach(UnfinishedScripts::discard);
    }
  }
}
