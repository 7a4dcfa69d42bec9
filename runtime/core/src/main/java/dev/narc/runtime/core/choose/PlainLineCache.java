package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.table.Layout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns drafts into finished lines. A plain line is made once, and then reused. */
public final class PlainLineCache<T> {
  private final Layout layout;
  private final Function<LineDraft, T> finish;
  private final BiPredicate<T, LineDraft> serves;

  /** By their number in the tables. It is empty until one is said. */
  private List<@Nullable T> kept = List.of();

  /**
   * Makes an empty store. {@code serves} says whether a kept line will do for another draft of it.
   */
  public PlainLineCache(
      Layout layout, Function<LineDraft, T> finish, BiPredicate<T, LineDraft> serves) {
    this.serves = serves;
    this.layout = layout;
    this.finish = finish;
  }

  /** Returns null if nothing was said. */
  public @Nullable T of(LineDraft said) {
    if (!said.hasWords()) {
      return null;
    }
    if (!said.isOnePlainLine()) {
      return finish.apply(said);
    }
    if (kept.isEmpty()) {
      kept = new ArrayList<>(Collections.nCopies(layout.lines().size(), null));
    }
    int line = said.part(said.size() - 1).line();
    T known = kept.get(line);
    if (known == null || !serves.test(known, said)) {
      known = finish.apply(said);
      kept.set(line, known);
    }
    return known;
  }
}
