package dev.narc.valve;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A test of one fact, or with members an "or" of others.
 *
 * @param key in lower case
 * @param comparisons the comparisons that must all hold
 */
public record Criterion(
    String key,
    List<Comparison> comparisons,
    List<Criterion> members,
    double weight,
    boolean required) {
  /**
   * One of {@code == != < <= > >=}, and its value as text and as the engine reads it for a number.
   */
  public record Comparison(String sign, String text, double number, boolean numeric) {
    static Comparison of(String written, Map<String, String> enumerations) {
      String bare = written.replaceAll("[<>=!]", "");
      String text = enumerations.getOrDefault(bare.toLowerCase(Locale.ROOT), bare);
      String range = written.replaceAll("[^<>]", "");
      String sign =
          range.isEmpty()
              ? (written.contains("!") ? "!=" : "==")
              : range + (written.contains("=") ? "=" : "");
      return new Comparison(
          sign, text, atof(text), !range.isEmpty() || atof(text) != 0 || text.matches("0*"));
    }

    /**
     * Whether a fact passes. A missing fact is the empty string, which is 0 to any comparison but
     * {@code ==}.
     */
    boolean holds(String fact) {
      if (!numeric) {
        return fact.equalsIgnoreCase(text) == sign.equals("==");
      }
      double value = atof(fact);
      return switch (sign) {
        case "==" -> !fact.isEmpty() && value == number;
        case "!=" -> value != number;
        case "<" -> value < number;
        case "<=" -> value <= number;
        case ">" -> value > number;
        default -> value >= number;
      };
    }
  }

  public boolean matches(Map<String, String> facts) {
    boolean matches = members.isEmpty();
    for (Criterion member : members) {
      matches |= member.matches(facts);
    }
    for (Comparison comparison : comparisons) {
      matches &= comparison.holds(facts.getOrDefault(key, ""));
    }
    return matches;
  }

  /**
   * Returns what this criterion adds to a rule's score. The engine counts the concept five times.
   */
  public double score() {
    return key.equals("concept") ? 5 * weight : weight;
  }

  /** Returns the decimal number that a text starts with, or 0. */
  public static double atof(String text) {
    double digits = 0;
    double scale = 0;
    for (int i = text.startsWith("-") ? 1 : 0; i < text.length(); i++) {
      char each = text.charAt(i);
      if (each >= '0' && each <= '9') {
        digits = 10 * digits + (each - '0');
        scale *= 10;
      } else if (each == '.' && scale == 0) {
        scale = 1;
      } else {
        break;
      }
    }
    return (text.startsWith("-") ? -digits : digits) / Math.max(1, scale);
  }
}
