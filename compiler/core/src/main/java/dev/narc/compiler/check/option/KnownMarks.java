package dev.narc.compiler.check.option;

import dev.narc.compiler.check.option.OptionSpec.Shape;
import dev.narc.compiler.source.WhiteSpace;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.Marks;
import org.jspecify.annotations.Nullable;

/** Describes each mark that a line can have. */
public final class KnownMarks {
  public static final OptionSpec<Boolean> ONCE = OptionSpec.flag("once", "{@once}");
  public static final OptionSpec<Integer> WEIGHT =
      OptionSpec.whole("weight", 1, Limits.WEIGHT, "{@weight 3}");
  public static final OptionSpec<PinnedId> ID = PinnedId.spec("{@id guard-hey-2}");
  public static final OptionSpec<String> NOTE =
      OptionSpec.single(
          "note",
          "some words",
          "{@note whispered}",
          "",
          value -> value instanceof Expression.Quoted words ? words.text() : null);
  public static final OptionSpec<Boolean> UNVOICED = OptionSpec.flag("unvoiced", "{@unvoiced}");
  public static final OptionSpec<Long> LASTS = OptionSpec.duration("lasts", "{@lasts 3s}");
  public static final OptionSpec<Marks.Meta> META =
      OptionSpec.single(
          "meta",
          "a key and a value",
          "{@meta face angry}",
          new Marks.Meta("", ""),
          KnownMarks::meta,
          Shape.REPEATABLE);

  /** The grammar takes out this mark's signal, so what is left to read is its delay. */
  public static final OptionSpec<Long> THEN =
      OptionSpec.duration("then", "{@then anyone reply after 2s}");

  /** Reads one amount. The grammar makes this mark's emotions and amounts alternate. */
  public static final OptionSpec<Double> FEEL =
      OptionSpec.of(
          "feel", OptionSpec.number("feel", "{@feel anger +3}").reader(), Shape.REPEATABLE);

  public static final OptionSpec<Double> TIMES = OptionSpec.number("times", "{@times -1}");

  /** The grammar reads these two marks whole, so they are here to be listed. */
  public static final OptionSpec<Boolean> IF = OptionSpec.flag("if", "{@if rain}");

  public static final OptionSpec<Boolean> LABEL = OptionSpec.flag("label", "{@label Walk away}");

  public static final OptionSet OF_LINE =
      OptionSet.of("mark", ONCE, WEIGHT, ID, NOTE, UNVOICED, LASTS, META, THEN, IF, LABEL);
  public static final OptionSet OF_PICK = OptionSet.of("mark", FEEL, TIMES);
  public static final OptionSet ALL = OF_LINE.plus(OF_PICK);

  private KnownMarks() {}

  private static Marks.@Nullable Meta meta(Expression value) {
    String[] words =
        (value instanceof Expression.Quoted text ? text.text() : "").split(WhiteSpace.ONE + "+", 2);
    return words.length < 2 ? null : new Marks.Meta(Name.keyOf(words[0]), words[1]);
  }
}
