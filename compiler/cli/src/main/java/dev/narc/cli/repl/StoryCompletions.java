package dev.narc.cli.repl;

import dev.narc.compiler.session.ReplSession;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.Event;
import dev.narc.runtime.Reply;
import dev.narc.runtime.core.table.BranchIdentities;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.explain.CodePrinter;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Offers the open menu's replies, branches' ids, clocks and the values of kinds in a command. */
record StoryCompletions(ReplSession session) {
  private static final Pattern CHOOSE = Pattern.compile("\\s*choose\\s+");
  private static final Pattern UNIT = Pattern.compile("\\s*(?:set|tag)\\s.*\\sfor\\s+\\d+\\s+");
  private static final Pattern VARIABLE =
      Pattern.compile("\\s*set\\s+([^\\s.]+)(\\.[^\\s=]+)\\s*=\\s*");
  private static final Pattern ANSWER = Pattern.compile("\\s*answer\\s+([^\\s=(]+)[^=]*=\\s*");
  private static final Pattern ARGUMENT =
      Pattern.compile("\\s*(?:signal|peek)\\s+\\S+\\s+(\\S+)\\s(?:.*\\s)?([^\\s=]+)=");

  /** Returns what can follow the case-folded start of a command, if only such words can. */
  Optional<Stream<String>> after(String before) {
    if (CHOOSE.matcher(before).matches()) {
      return Optional.of(replies());
    } else if (UNIT.matcher(before).matches()) {
      return Optional.of(story().clocks().stream().map(StoryNames.Clock::name));
    }
    return kindAfter(before)
        .map(kind -> kind.values().stream().map(value -> CodePrinter.quote(value.name())));
  }

  /** Returns {@code seen.} with each branch's id. */
  Stream<String> seen() {
    BranchIdentities identities = session.layout().identities();
    return identities.pinnedBranches().stream()
        .map(branch -> identities.get(branch).pinned())
        .filter(Name::isValid)
        .map(id -> "seen." + id);
  }

  private Stream<String> replies() {
    return session.prompts().stream()
        .filter(prompt -> prompt.kind() == Event.Kind.MENU_OFFERED)
        .flatMap(menu -> menu.replies().stream())
        .filter(Reply::isAvailable)
        .map(reply -> CodePrinter.quote(reply.label()));
  }

  private Optional<TextKind> kindAfter(String before) {
    Matcher variable = VARIABLE.matcher(before);
    Matcher answer = ANSWER.matcher(before);
    Matcher argument = ARGUMENT.matcher(before);
    if (variable.matches()) {
      return kindOf(variable.group(1) + variable.group(2))
          .or(() -> kindOf("actor" + variable.group(2)));
    } else if (answer.matches()) {
      return kindOf(StoryNames.answer(answer.group(1)));
    }
    return argument.matches()
        ? kindOf(StoryNames.signalParameter(argument.group(1), argument.group(2)))
        : Optional.empty();
  }

  private Optional<TextKind> kindOf(String key) {
    return Optional.ofNullable(story().kindOf(key));
  }

  private StoryNames story() {
    return session.layout().names().story();
  }
}
