package dev.narc.formats.valve;

import dev.narc.compiler.syntax.Name;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the tokens of one rule file in order. A statement ends with its line, or at a brace. */
final class TokenReader {
  /**
   * Matches a string with Mapbase's {@code \"} escapes. They count as escapes only if the string
   * then ends where a word could.
   */
  private static final String ESCAPED = "\"(?<escaped>(?:\\\\\"|[^\"])*+)\"(?![^\\s{}/])";

  /** A comment, a string whose second quote may be missing, a brace, or a word. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "//(?<comment>.*)|"
              + ESCAPED
              + "|\"(?<string>[^\"]*+)\"|\"(?<open>(?:(?!//)\\S)*+)|[{}]|(?:(?!//)[^\\s{}\\uFEFF])++",
          Pattern.DOTALL);

  /** A byte-order mark, as it comes out of UTF-8 and of windows-1252. */
  private static final Pattern MARK = Pattern.compile("^(\\uFEFF|\\u00EF\\u00BB\\u00BF)");

  record Token(String text, boolean quoted, Position position) {
    /** Returns the text with its case folded, as Valve's engine compares it. */
    String key() {
      return Name.keyOf(text);
    }

    boolean isBrace() {
      return !quoted && (text.equals("{") || text.equals("}"));
    }
  }

  private final List<Token> tokens = new ArrayList<>();
  private final Map<Integer, String> comments = new HashMap<>();
  private final Token end;
  private int next;

  TokenReader(String file, String text, Collection<ImportDiagnostic> diagnostics) {
    int number = 0;
    for (String line : MARK.matcher(text).replaceFirst("").lines().toList()) {
      split(line, new Position(file, ++number), diagnostics);
    }
    end = new Token("", false, new Position(file, number + 1));
  }

  private void split(String line, Position position, Collection<ImportDiagnostic> diagnostics) {
    for (Matcher found = TOKEN.matcher(line); found.find(); ) {
      if (found.group("comment") != null) {
        comments.put(position.line(), found.group("comment"));
      } else if (found.group("escaped") != null) {
        tokens.add(new Token(found.group("escaped").replace("\\\"", "\""), true, position));
      } else if (found.group("string") != null) {
        tokens.add(new Token(found.group("string"), true, position));
      } else {
        if (found.group().contains("\"")) {
          diagnostics.add(
              ImportDiagnostic.Kind.MENDED.at(
                  position, "`" + found.group() + "` lacks a quote, and is read as one word"));
        }
        tokens.add(new Token(found.group().replace("\"", ""), false, position));
      }
    }
  }

  boolean isDone() {
    return next == tokens.size();
  }

  Token peek(int ahead) {
    return next + ahead < tokens.size() ? tokens.get(next + ahead) : end;
  }

  Token take() {
    return isDone() ? end : tokens.get(next++);
  }

  /** Takes the next token if it is the given brace. */
  boolean takeBrace(String brace) {
    boolean found = peek(0).isBrace() && peek(0).text.equals(brace);
    next += found ? 1 : 0;
    return found;
  }

  /** Whether the next token belongs to the same statement as the last. */
  boolean goesOn() {
    return peek(0).position.line() == tokens.get(next - 1).position.line() && !peek(0).isBrace();
  }

  /** Whether the statement goes on with a word that is not one of {@code keywords}. */
  boolean goesOnBefore(Set<String> keywords) {
    return goesOn() && (peek(0).quoted || !keywords.contains(peek(0).key()));
  }

  /** Takes the statement's next word, or returns the empty string if the statement has ended. */
  String word() {
    return goesOn() ? take().text : "";
  }

  /** Takes the rest of the statement. */
  List<String> words() {
    return words(Integer.MAX_VALUE, Set.of());
  }

  /** Takes up to {@code most} words of the statement, and stops before any of {@code keywords}. */
  List<String> words(int most, Set<String> keywords) {
    List<String> words = new ArrayList<>();
    while (words.size() < most && goesOnBefore(keywords)) {
      words.add(take().text);
    }
    return words;
  }

  String commentOn(Position position) {
    return comments.getOrDefault(position.line(), "");
  }

  /** Whether a definition starts here, and so ends a body whose closing brace is missing. */
  boolean isAtDefinition() {
    return isDone()
        || switch (peek(0).key()) {
          case "rule", "enumeration", "#include" -> true;
          case "response" -> peek(2).isBrace() && peek(2).text.equals("{");
          // A rule may list its criteria after this word too, but then with no value.
          case "criterion" ->
              IntStream.range(2, 5)
                  .mapToObj(this::peek)
                  .anyMatch(
                      token ->
                          token.position.equals(peek(0).position)
                              && (token.quoted
                                  || Set.of("{", "required", "weight").contains(token.key())));
          default -> false;
        };
  }
}
