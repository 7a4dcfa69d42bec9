package dev.narc.runtime.language;

import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.text.Numbers;
import java.util.List;

/**
 * One relation of a CLDR plural rule, such as {@code i % 100 != 12..14}.
 *
 * @param modulus 0 if it has none
 * @param bounds the least and the most of each range in turn. A range holds whole numbers only.
 */
public record PluralTest(char operand, int modulus, boolean negated, List<Integer> bounds) {
  /** Whether all the tests of any one list hold. */
  public static boolean anyHolds(List<List<PluralTest>> rule, double number) {
    for (List<PluralTest> tests : rule) {
      boolean all = true;
      for (PluralTest test : tests) {
        all &= test.holds(number);
      }
      if (all) {
        return true;
      }
    }
    return false;
  }

  private boolean holds(double number) {
    double whole = Numbers.pluralOperand(operand, number);
    double value = modulus == 0 ? whole : whole % modulus;
    boolean within = false;
    for (int i = 1; i < bounds.size(); i += 2) {
      within |= value >= bounds.get(i - 1) && value <= bounds.get(i);
    }
    return negated != (within && value == Math.floor(value));
  }

  void write(Encoder out) {
    out.natural(operand).natural(modulus).flag(negated).naturals(bounds);
  }

  static PluralTest read(Decoder in) {
    return new PluralTest(
        (char) in.index(128),
        in.index(Integer.MAX_VALUE),
        in.flag(),
        in.indices(Integer.MAX_VALUE));
  }
}
