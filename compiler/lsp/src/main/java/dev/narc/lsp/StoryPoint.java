package dev.narc.lsp;

import dev.narc.compiler.syntax.CompletionPoint;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Name;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A place in a line where a clock, a kind or one of its values can be typed. The lexer cannot tell
 * these, since they depend on the words before them, and a value lies inside a string.
 *
 * @param subject for a value, the variable, parameter, query or action that it is for
 * @param argument for a value in a call, its position there, and otherwise -1
 * @param start the offset at which the word being typed starts
 */
record StoryPoint(Wanted wanted, String subject, int argument, int start) {
  /** A sort of word. */
  enum Wanted {
    CLOCK,
    CLOCK_OR_ACTOR,
    SIGNAL,
    SIGNAL_OR_TALK,
    TYPE,
    KIND,
    /** A value of a kind, inside quotation marks or as the key of a selection. */
    BARE_VALUE,
    /** Any expression, which may be a value of a kind in quotation marks. */
    QUOTED_VALUE
  }

  private static final String LETTER = "[\\p{L}\\p{M}\\p{Nd}_-]";
  private static final String PATH =
      "(?<![.\\p{L}\\p{M}\\p{Nd}_-])(?<subject>(?:" + LETTER + "++\\.)?" + LETTER + "++)";
  private static final String QUOTE = "(?<quote>[\"“„])?";
  private static final Pattern COMMENT = Pattern.compile("(?:^|\\s)//");

  private record Form(Wanted wanted, Pattern pattern) {}

  private static final List<Form> FORMS =
      List.of(
          new Form(Wanted.CLOCK, ending("^\\s*[#@].*[\\[,]\\s*(?:cooldown|lasts)\\s+\\d+\\s+")),
          new Form(Wanted.CLOCK, ending("^\\s*~.*\\sfor\\s+\\d+\\s+")),
          new Form(Wanted.SIGNAL, ending("^\\s*@clock\\s[^:]*:\\s*")),
          new Form(Wanted.SIGNAL_OR_TALK, ending("^\\s*~\\s*go\\s+")),
          new Form(Wanted.TYPE, ending("^\\s*@(?:signal|query|action)\\s.*:\\s*")),
          new Form(
              Wanted.KIND, ending("^\\s*@var\\s.*=\\s*[\"“„].*[\"“”]\\s*\\[(?:[^\\]]*,)?\\s*")),
          new Form(Wanted.KIND, ending("^\\s*~\\s*set\\s.*=\\s*any\\(\\s*")));

  private static final Pattern LAST_WORD = ending("(?<!" + LETTER + ")");
  private static final Pattern SINCE = ending("(?<!" + LETTER + ")(?<subject>since)\\([^()]*,\\s*");
  private static final Pattern COMPARED =
      ending(PATH + "(?:\\([^()]*\\))?\\s*(?:==|!=|=)\\s*" + QUOTE);
  private static final Pattern CALLED = ending(PATH + "\\((?<earlier>[^()]*,)?\\s*" + QUOTE);
  private static final Pattern SELECTED =
      ending("\\{\\?\\s*" + PATH + "(?:\\([^()]*\\))?\\s(?:(?:[^{}]++|\\{[^{}]*+})*+)");

  private static Pattern ending(String before) {
    return Pattern.compile("(?iU)" + before + "(?<word>" + LETTER + "*+)$");
  }

  /** Looks at the end of {@code typed}, which is a line up to the cursor, in a kind of block. */
  static Optional<StoryPoint> after(String typed, Document.Kind block) {
    if (COMMENT.matcher(typed).find()) {
      return Optional.empty();
    }
    for (Form form : FORMS) {
      Matcher found = form.pattern.matcher(typed);
      if (found.find()) {
        return Optional.of(new StoryPoint(form.wanted, "", -1, found.start("word")));
      }
    }
    return inCode(SINCE, typed, block)
        .map(found -> at(Wanted.CLOCK_OR_ACTOR, found, -1))
        .or(() -> inCode(COMPARED, typed, block).map(found -> value(found, -1)))
        .or(() -> inCode(CALLED, typed, block).map(found -> value(found, position(found))))
        .or(() -> key(typed, block));
  }

  /** A key comes after a selection's subject or one of its bars, and before the arm's colon. */
  private static Optional<StoryPoint> key(String typed, Document.Kind block) {
    Matcher word = LAST_WORD.matcher(typed);
    if (!word.find()) {
      return Optional.empty();
    }
    String before = typed.substring(0, word.start("word"));
    return inCode(SELECTED, before, block)
        .filter(
            found -> before.stripTrailing().endsWith("|") || before.indexOf(':', found.start()) < 0)
        .map(
            found ->
                new StoryPoint(
                    Wanted.BARE_VALUE, Name.keyOf(found.group("subject")), -1, before.length()));
  }

  /** Finds a pattern whose subject is code, and not part of what someone says. */
  private static Optional<Matcher> inCode(Pattern pattern, String typed, Document.Kind block) {
    return Optional.of(pattern.matcher(typed))
        .filter(Matcher::find)
        .filter(
            found ->
                CompletionPoint.after(typed.substring(0, found.end("subject")), block).wanted()
                    != CompletionPoint.Wanted.NOTHING);
  }

  private static int position(Matcher call) {
    String earlier = call.group("earlier");
    return earlier == null ? 0 : (int) earlier.chars().filter(each -> each == ',').count();
  }

  private static StoryPoint value(Matcher found, int argument) {
    return at(
        found.group("quote") == null ? Wanted.QUOTED_VALUE : Wanted.BARE_VALUE, found, argument);
  }

  private static StoryPoint at(Wanted wanted, Matcher found, int argument) {
    return new StoryPoint(
        wanted, Name.keyOf(found.group("subject")), argument, found.start("word"));
  }
}
