package dev.narc.runtime.core.state;

import dev.narc.runtime.core.table.Options;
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
public final class UnfinishedScripts {
  /** For the world, and for each actor with a {@code once each}, the progress by branch. */
  final Map<Entity, Map<Integer, ScriptProgress>> byHolder = new HashMap<>();

  private final Entity world;

  UnfinishedScripts(Entity world) {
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
  public @Nullable ScriptProgress find(
      int branch, Options.Scope once, Entity me, @Nullable ScriptProgress parent) {
    if (once == Options.Scope.NOBODY) {
      return parent == null ? null : parent.followUps.get(branch);
    }
    Map<Integer, ScriptProgress> held = isEmpty() ? null : byHolder.get(holder(once, me));
    return held == null ? null : held.get(branch);
  }

  /** Returns a branch's progress, which is made if there is none. See {@link #find}. */
  public ScriptProgress open(
      int branch, Options.Scope once, Entity me, @Nullable ScriptProgress parent) {
    Map<Integer, ScriptProgress> held =
        once == Options.Scope.NOBODY
            ? Objects.requireNonNull(parent).followUps
            : byHolder.computeIfAbsent(holder(once, me), unused -> new TreeMap<>());
    return held.computeIfAbsent(branch, ScriptProgress::new);
  }

  /** Lets go of a branch's progress, and of that of its follow-ups. See {@link #find}. */
  public void close(int branch, Options.Scope once, Entity me, @Nullable ScriptProgress parent) {
    if (once != Options.Scope.NOBODY) {
      close(holder(once, me), branch);
    } else if (parent != null) {
      discard(parent.followUps.remove(branch));
    }
  }

  /** Returns the progress of everything that could be taken up again for an actor. */
  public List<ScriptProgress> waitingFor(Entity me, @Nullable ScriptProgress parent) {
    List<ScriptProgress> found = new ArrayList<>(heldBy(world));
    found.addAll(heldBy(me));
    found.addAll(parent == null ? List.of() : parent.followUps.values());
    found.removeIf(progress -> progress.running);
    return found;
  }

  /** Spends the broken-off scripts of a signal: those raised on an actor, or with null all. */
  public void cancel(int signal, @Nullable Entity actor) {
    for (Entity holder : new ArrayList<>(byHolder.keySet())) {
      for (ScriptProgress progress : heldBy(holder)) {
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

  List<ScriptProgress> heldBy(Entity holder) {
    Map<Integer, ScriptProgress> held = byHolder.get(holder);
    return held == null ? List.of() : new ArrayList<>(held.values());
  }

  private Entity holder(Options.Scope once, Entity me) {
    return once == Options.Scope.SPEAKER ? me : world;
  }

  private void close(Entity holder, int branch) {
    Map<Integer, ScriptProgress> held = byHolder.get(holder);
    if (held != null) {
      discard(held.remove(branch));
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
