package dev.narc.compiler.session;

import dev.narc.driver.OutputLine;
import java.util.List;
import java.util.regex.Pattern;

/** What the lines of a transcript mean. Each function takes a line that has been trimmed. */
public final class TranscriptSyntax {
  private static final Pattern SPACE_AT_ENDS =
      Pattern.compile("^[\\p{Z}\\s\\uFEFF]++|(?<![\\p{Z}\\s])[\\p{Z}\\s]++$");

  private TranscriptSyntax() {}

  /** Returns the commands of a transcript, each with its prompt. */
  public static List<String> commands(String transcript) {
    return transcript
        .lines()
        .map(TranscriptSyntax::trim)
        .filter(TranscriptSyntax::isCommand)
        .toList();
  }

  public static String trim(String line) {
    return SPACE_AT_ENDS.matcher(line).replaceAll("");
  }

  public static boolean isBlankOrComment(String line) {
    return line.isEmpty() || line.startsWith("//");
  }

  public static boolean isCommand(String line) {
    return line.startsWith(">");
  }

  /** Returns an output as a line. A value that would read as something else gets a backslash. */
  public static String written(OutputLine output) {
    String text = trim(output.text());
    return isCommand(text) || text.startsWith("//") ? "\\" + text : output.text();
  }

  /** Whether a line, in which {@code *} stands for any text, describes an output. */
  public static boolean describes(String line, OutputLine output) {
    boolean isNote =
        output.kind() == OutputLine.Kind.NOTE || output.kind() == OutputLine.Kind.ERROR;
    return (!isNote || line.startsWith("(")) && matches(line, trim(written(output)));
  }

  private static boolean matches(String pattern, String text) {
    String[] parts = pattern.split("\\*", -1);
    if (parts.length == 1 || !text.startsWith(parts[0])) {
      return pattern.equals(text);
    }
    int at = parts[0].length();
    for (int i = 1; i < parts.length - 1; i++) {
      at = text.indexOf(parts[i], at);
      if (at < 0) {
        return false;
      }
      at += parts[i].length();
    }
    return text.substring(at).endsWith(parts[parts.length - 1]);
  }
}
