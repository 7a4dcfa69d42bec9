package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.table.Limits;
import dev.narc.runtime.table.Marks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The marks of a line.
 *
 * @param id the mark that pins its id
 */
record LineMarks(Marks table, @Nullable Option id, String note) {
  static final List<String> NAMES =
      List.of("once", "weight", "id", "note", "lasts", "meta", "then", "feel", "times");
  private static final LineMarks NONE =
      new LineMarks(new Marks(1, false, 0, -1, List.of(), List.of()), null, "");

  static LineMarks of(List<Option> marks, int roles, Resolver resolver) {
    if (marks.isEmpty() && roles == 0) {
      return NONE;
    }
    Literals literals = new Literals(resolver.diagnostics);
    int weight = 1;
    boolean once = false;
    long lasts = -1;
    Option id = null;
    String note = "";
    List<Option> metas = new ArrayList<>();
    for (Option mark : literals.distinct(marks, "meta")) {
      switch (mark.name().key()) {
        case "once" -> once = literals.flag(mark, "{@once}");
        case "weight" -> weight = literals.whole(mark, 1, Limits.WEIGHT, "{@weight 3}");
        case "lasts" -> lasts = literals.duration(mark, "{@lasts 3s}");
        case "id" -> id = mark;
        case "meta" -> metas.add(mark);
        case "note" -> {
          if (Literals.only(mark) instanceof Expression.Quoted words) {
            note = words.text();
          } else {
            literals.badValue(mark, "some words", "{@note whispered}");
          }
        }
        case "feel", "times" ->
            resolver.diagnostics.report(
                mark.span(),
                Fault.MISPLACED,
                Hint.ONLY_IN_PICK.with(),
                "this mark",
                "outside a pick");
        default -> resolver.unknownWord(mark.name(), "mark", NAMES);
      }
    }
    return new LineMarks(
        new Marks(weight, once, roles, lasts, metadata(metas, literals), List.of()), id, note);
  }

  private static List<Marks.Meta> metadata(List<Option> marks, Literals literals) {
    List<Marks.Meta> metadata = new ArrayList<>();
    Set<String> keys = new HashSet<>();
    for (Option mark : marks) {
      String text = Literals.only(mark) instanceof Expression.Quoted quoted ? quoted.text() : "";
      String[] words = text.split("(?U)\\s+", 2);
      String key = Name.keyOf(words[0]);
      if (words.length < 2) {
        literals.badValue(mark, "a key and a value", "{@meta face angry}");
      } else if (keys.add(key)) {
        metadata.add(new Marks.Meta(key, words[1]));
      } else {
        literals.diagnostics().report(mark.span(), Fault.GIVEN_TWICE, Hint.REMOVE_ONE.with(), key);
      }
    }
    return List.copyOf(metadata);
  }
}
