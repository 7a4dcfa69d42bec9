package dev.narc.runtime.state;

import dev.narc.runtime.table.Options;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The progress of the {@code once} scripts that are running or were broken off. A script that has
 * been used, and has no progress here, is spent.
 */
public final class Unfinished {
  /** For the world, and for each actor with a {@code once each}, the progress by branch. */
  final Map<Entity, Map<Integer, Progress>> byHolder = new HashMap<>();

  private final Entity world;

  Unfinished(Entity world) {
    this.world = world;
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
  public @Nullable Progress find(
      int branch, Options.Scope once, Entity me, @Nullable Progress parent) {
    if (once == Options.Scope.NOBODY) {
      return parent == null ? null : parent.followUps.get(branch);
    }
    Map<Integer, Progress> held = isEmpty() ? null : byHolder.get(holder(once, me));
    return held == null ? null : held.get(branch);
  }

  /** Returns a branch's progress, which is made if there is none. See {@link #find}. */
  public Progress open(int branch, Options.Scope once, Entity me, @Nullable Progress parent) {
    Map<Integer, Progress> held =
        once == Options.Scope.NOBODY
            ? Objects.requireNonNull(parent).followUps
            : byHolder.computeIfAbsent(holder(once, me), unused -> new TreeMap<>());
    return held.computeIfAbsent(branch, Progress::new);
  }

  /** Lets go of a branch's progress, and of that of its follow-ups. See {@link #find}. */
  public void close(int branch, Options.Scope once, Entity me, @Nullable Progress parent) {
    if (once != Options.Scope.NOBODY) {
      close(holder(once, me), branch);
    } else if (parent != null) {
      discard(parent.followUps.remove(branch));
    }
  }

  /** Returns the progress of everything that could be taken up again for an actor. */
  public List<Progress> waitingFor(Entity me, @Nullable Progress parent) {
    List<Progress> found = new ArrayList<>(heldBy(world));
    found.addAll(heldBy(me));
    found.addAll(parent == null ? List.of() : parent.followUps.values());
    found.removeIf(progress -> progress.running);
    return found;
  }

  /** Spends the broken-off scripts of a signal: those raised on an actor, or with null all. */
  public void cancel(int signal, @Nullable Entity actor) {
    for (Entity holder : new ArrayList<>(byHolder.keySet())) {
      for (Progress progress : heldBy(holder)) {
        if (!progress.running && progress.answered(signal, actor)) {
          close(holder, progress.branch);
        }
      }
    }
  }

  /** Lets go of what a removed actor had begun. */
  public void forget(Entity actor) {
    heldBy(actor).forEach(progress -> close(actor, progress.branch));
  }

  /** Returns the {@code once} branches that have progress. */
  public List<Integer> branches() {
    List<Integer> branches = new ArrayList<>();
    byHolder.values().forEach(held -> branches.addAll(held.keySet()));
    return branches;
  }

  List<Progress> heldBy(Entity holder) {
    Map<Integer, Progress> held = byHolder.get(holder);
    return held == null ? List.of() : new ArrayList<>(held.values());
  }

  private Entity holder(Options.Scope once, Entity me) {
    return once == Options.Scope.SPEAKER ? me : world;
  }

  private void close(Entity holder, int branch) {
    Map<Integer, Progress> held = byHolder.get(holder);
    if (held != null) {
      discard(held.remove(branch));
      if (held.isEmpty()) {
        byHolder.remove(holder);
      }
    }
  }

  private static void discard(@Nullable Progress progress) {
    if (progress != null) {
      OwnWrites.forget(progress);
      progress.followUps.values().forEach(Unfinished::discard);
    }
  }
}
