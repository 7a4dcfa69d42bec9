package dev.narc.compiler.check.block;

import dev.narc.compiler.check.option.KnownDirective;
import dev.narc.compiler.check.option.KnownMarks;
import dev.narc.compiler.check.option.LiteralReader;
import dev.narc.compiler.check.option.OptionSet;
import dev.narc.compiler.check.option.PinnedId;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.core.table.Marks;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The marks of a line, once they have been read. */
record LineMarks(Marks table, @Nullable PinnedId id, String note, boolean unvoiced) {
  private static final LineMarks NONE =
      new LineMarks(new Marks(1, false, 0, -1, List.of()), null, "", false);

  static LineMarks of(List<Option> written, int roles, boolean inPick, LiteralReader literals) {
    if (written.isEmpty() && roles == 0) {
      return NONE;
    }
    OptionSet allowed = inPick ? KnownMarks.ALL : KnownMarks.OF_LINE;
    OptionSet.Values marks = allowed.read(literals, written, mark -> refuse(mark, literals));
    int weight = marks.get(KnownMarks.WEIGHT, 1);
    boolean once = marks.get(KnownMarks.ONCE, false);
    long lasts = marks.get(KnownMarks.LASTS, -1L);
    return new LineMarks(
        new Marks(weight, once, roles, lasts, metadata(marks)),
        marks.pinned(KnownMarks.ID),
        marks.get(KnownMarks.NOTE, ""),
        marks.get(KnownMarks.UNVOICED, false));
  }

  private static void refuse(Option mark, LiteralReader literals) {
    if (KnownMarks.OF_PICK.has(mark)) {
      Hint.Advice advice = Hint.ONLY_IN_PICK.with();
      literals
          .diagnostics()
          .report(mark.span(), Fault.MISPLACED, advice, "this mark", "outside a pick");
    } else {
      KnownDirective.meantBy(mark.name().key())
          .ifPresentOrElse(
              style ->
                  literals
                      .diagnostics()
                      .report(
                          mark.name().span(),
                          Fault.UNKNOWN_NAME,
                          style.advice(),
                          "mark",
                          mark.name().text()),
              () -> KnownMarks.ALL.reportUnknown(literals, mark));
    }
  }

  private static List<Marks.Meta> metadata(OptionSet.Values marks) {
    Map<String, Marks.Meta> metadata = new LinkedHashMap<>();
    for (Option mark : marks.written(KnownMarks.META)) {
      Marks.Meta meta = KnownMarks.META.read(marks.literals(), mark);
      if (!meta.value().isEmpty() && metadata.putIfAbsent(meta.key(), meta) != null) {
        marks.literals().givenTwice(mark.span(), meta.key());
      }
    }
    return List.copyOf(metadata.values());
  }
}
