package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.text.Numbers;
import java.util.List;

/**
 * Which numbers take one of a language's plural forms, as CLDR says. Tables and language packs both
 * hold a list of these, in the order of {@link #FORMS}, and then in that order for ordinals if a
 * line selects by one.
 *
 * @param cases the rule holds if all the relations of any one of these do. A form that the language
 *     lacks has none.
 */
public record PluralRule(List<List<Relation>> cases) {
  /** The names of all forms but {@code other}. */
  public static final List<String> FORMS = List.of("zero", "one", "two", "few", "many");

  /**
   * One test of a number, such as {@code i % 100 != 12..14}.
   *
   * @param modulus 0 if it has none
   * @param bounds the least and the most of each range in turn. A range holds whole numbers only.
   */
  public record Relation(char operand, int modulus, boolean negated, List<Integer> bounds) {
    private boolean holds(double number) {
      double whole = Numbers.pluralOperand(operand, number);
      double value = modulus == 0 ? whole : whole % modulus;
      boolean within = false;
      for (int i = 1; i < bounds.size(); i += 2) {
        within |= value >= bounds.get(i - 1) && value <= bounds.get(i);
      }
      return negated != (within && value == Math.floor(value));
    }

    private void write(Encoder out) {
      out.natural(operand).natural(modulus).flag(negated).naturals(bounds);
    }

    private static Relation read(Decoder in) {
      return new Relation(
          (char) in.index(128),
          in.index(Integer.MAX_VALUE),
          in.flag(),
          in.indices(Integer.MAX_VALUE));
    }
  }

  public boolean holds(double number) {
    boolean any = false;
    for (int i = 0; !any && i < cases.size(); i++) {
      any = true;
      for (int k = 0; any && k < cases.get(i).size(); k++) {
        any = cases.get(i).get(k).holds(number);
      }
    }
    return any;
  }

  public void write(Encoder out) {
    out.list(cases, (all, o) -> o.list(all, Relation::write));
  }

  public static PluralRule read(Decoder in) {
    return new PluralRule(in.list(all -> all.list(Relation::read)));
  }
}
