package dev.narc.runtime.scenes;

import dev.narc.runtime.core.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Dates the last change to what each scene reads, so that a point need not try one again before
 * then. A write costs the same however many scenes read it: they are dated when a point next asks.
 */
final class SceneChanges {
  /** The scenes that read one variable, one tag, or any of the other state. */
  private static final class Readers {
    final List<PooledScene> scenes = new ArrayList<>();
    boolean written;
  }

  private final State state;
  private final List<@Nullable Readers> byVariable = new ArrayList<>();
  private final List<@Nullable Readers> byTag = new ArrayList<>();
  private final Readers ofOtherState = new Readers();
  private final List<Readers> written = new ArrayList<>();

  /**
   * The scenes that are playing, once for each point. Any change may use one up, or break it off.
   */
  private final List<PooledScene> playing = new ArrayList<>();

  // The counts of the world's changes when they were last dated.
  private int datedAtChange;
  private int datedAtOtherChange;

  private long moment;

  SceneChanges(State state) {
    this.state = state;
  }

  void watch(PooledScene scene, Set<Integer> variables, Set<String> tags) {
    variables.forEach(variable -> readers(byVariable, variable).scenes.add(scene));
    tags.forEach(tag -> readers(byTag, state.cast().tag(tag)).scenes.add(scene));
    if (scene.header.readsOtherState()) {
      ofOtherState.scenes.add(scene);
    }
  }

  private static Readers readers(List<@Nullable Readers> byKey, int key) {
    while (byKey.size() <= key) {
      byKey.add(null);
    }
    Readers readers = byKey.get(key);
    if (readers == null) {
      readers = new Readers();
      byKey.set(key, readers);
    }
    return readers;
  }

  /** Notes a write, or an expiry, of anyone's variable, tag or tie. */
  void written(Object store, int key) {
    List<@Nullable Readers> byKey =
        store == state.values() ? byVariable : store == state.tags() ? byTag : null;
    note(byKey == null ? ofOtherState : key < byKey.size() ? byKey.get(key) : null);
  }

  private void note(@Nullable Readers readers) {
    if (readers != null && !readers.written) {
      readers.written = true;
      written.add(readers);
    }
  }

  void started(PooledScene scene) {
    playing.add(scene);
    date(scene);
  }

  void ended(PooledScene scene) {
    playing.remove(scene);
    date(scene);
  }

  /** Dates the changes so far, and returns a moment that is before all later ones. */
  long now() {
    if (datedAtOtherChange != state.changes().countWithoutWrites()) {
      datedAtOtherChange = state.changes().countWithoutWrites();
      note(ofOtherState);
    }
    while (!written.isEmpty()) {
      Readers readers = written.remove(written.size() - 1);
      readers.written = false;
      dateAll(readers.scenes);
    }
    if (datedAtChange != state.changes().countWithoutMoves()) {
      datedAtChange = state.changes().countWithoutMoves();
      dateAll(playing);
    }
    return moment;
  }

  private void dateAll(List<PooledScene> scenes) {
    state.work().add(scenes.size());
    for (int i = 0; i < scenes.size(); i++) {
      date(scenes.get(i));
    }
  }

  private void date(PooledScene scene) {
    scene.changedAt = ++moment;
    for (int i = 0; i < scene.plans.size(); i++) {
      scene.plans.get(i).changedAt = moment;
    }
  }
}
