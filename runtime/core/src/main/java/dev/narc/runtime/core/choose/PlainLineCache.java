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
  /** Pages keep the work of any one call, and of the collector in C, from growing with tables. */
  private static final int PAGE_SIZE = 256;

  private final int lineCount;
  private final Function<LineDraft, T> finish;
  private final BiPredicate<T, LineDraft> serves;

  /** By their number in the tables, in pages that are made when one of their lines is said. */
  private final List<@Nullable List<@Nullable T>> pages;

  /**
   * Makes an empty store. {@code serves} says whether a kept line will do for another draft of it.
   */
  public PlainLineCache(
      Layout layout, Function<LineDraft, T> finish, BiPredicate<T, LineDraft> serves) {
    this.serves = serves;
    this.lineCount = layout.lines().size();
    this.pages = new ArrayList<>(Collections.nCopies(lineCount / PAGE_SIZE + 1, null));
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
    int line = said.part(said.size() - 1).line();
    List<@Nullable T> page = pages.get(line / PAGE_SIZE);
    if (page == null) {
      page = new ArrayList<>(Collections.nCopies(Math.min(lineCount, PAGE_SIZE), null));
      pages.set(line / PAGE_SIZE, page);
    }
    T known = page.get(line % PAGE_SIZE);
    if (known == null || !serves.test(known, said)) {
      known = finish.apply(said);
      page.set(line % PAGE_SIZE, known);
    }
    return known;
  }
}
