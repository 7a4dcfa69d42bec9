package dev.narc.playground.host;

import java.io.BufferedReader;
import java.io.StringReader;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Methods that TeaVM's classes lack, or get wrong. */
public final class JdkMethods {
  private JdkMethods() {}

  @StandsInFor(List.class)
  public static <T> Stream<T> parallelStream(List<T> items) {
    return items.stream();
  }

  @StandsInFor(value = Stream.class, isStatic = true)
  public static <T> Stream<T> ofNullable(@Nullable T item) {
    return item == null ? Stream.empty() : Stream.of(item);
  }

  @StandsInFor(Matcher.class)
  public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacer) {
    StringBuffer replaced = new StringBuffer();
    matcher.reset();
    while (matcher.find()) {
      matcher.appendReplacement(replaced, replacer.apply(matcher));
    }
    return matcher.appendTail(replaced).toString();
  }

  /** TeaVM's keeps only the low half of the limit. */
  @StandsInFor(Stream.class)
  public static <T> Stream<T> limit(Stream<T> items, long most) {
    return items.limit(Math.min(most, Integer.MAX_VALUE));
  }

  /** TeaVM's wraps a number that is too large, and rounds a negative half down. */
  @StandsInFor(value = Math.class, isStatic = true)
  public static long round(double number) {
    double below = Math.floor(number);
    return (long) (number - below >= 0.5 ? below + 1 : below);
  }

  @StandsInFor(String.class)
  public static Stream<String> lines(String text) {
    return new BufferedReader(new StringReader(text)).lines();
  }
}
