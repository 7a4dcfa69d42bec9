package dev.narc.formats.translation;

import dev.narc.compiler.syntax.TextRun;
import dev.narc.compiler.translation.TranslatableText;
import dev.narc.formats.WordCounter;
import java.util.List;
import java.util.stream.Collectors;

/**
 * How many words of the source an export has: in all, in lines with no translation, and in lines
 * whose translation needs review.
 */
public record WordCounts(long all, long toTranslate, long toReview) {
  static WordCounts of(List<RevisedUnits.Live> lines) {
    long all = 0;
    long toTranslate = 0;
    long toReview = 0;
    for (RevisedUnits.Live line : lines) {
      long words = count(line.message());
      all += words;
      if (!line.unit().isTranslated()) {
        toTranslate += words;
      } else if (line.unit().review().marked()) {
        toReview += words;
      }
    }
    return new WordCounts(all, toTranslate, toReview);
  }

  /** Counts the words of every arm, since each is translated. Markup has no words. */
  private static long count(TranslatableText message) {
    return WordCounter.count(
        message.entry() == null
            ? message.text()
            : TextRun.allOf(message.text()).stream()
                .map(WordCounts::counted)
                .collect(Collectors.joining()));
  }

  private static String counted(TextRun run) {
    return switch (run.kind()) {
      case WORDS -> run.typed();
      case ESCAPE -> run.typed().substring(1);
      // A style may start or end inside a word.
      case OPEN_STYLE, CLOSE_STYLE -> "";
      case POINT -> run.style().equals("break") ? " " : "";
      case PLACEHOLDER, OPEN_ARMS, ARM, CLOSE_ARMS -> " ";
    };
  }
}
