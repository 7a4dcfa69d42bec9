package dev.narc.compiler.check.block;

import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.core.table.Script.MenuRole;
import java.util.List;

/** Checks where a script has a reply, a {@code go}, or an option that belongs to menus. */
record ConversationRules(Resolver resolver, Document.Kind block) {
  /** Returns what a branch is to a menu. */
  MenuRole check(Document.Branch branch, BranchOptions options) {
    List<Document.Step> steps = branch.steps();
    boolean isReply = !steps.isEmpty() && isReply(steps.get(0));
    for (int i = 0; i < steps.size(); i++) {
      Document.Step step = steps.get(i);
      boolean isGo =
          step instanceof Document.ActionStep line && line.action().kind() == Action.Kind.GO;
      if ((isGo || isReply(step)) && block != Document.Kind.RESPONSE) {
        resolver.report(
            step.span(),
            Fault.MISPLACED,
            Hint.ONLY_IN_RESPONSE_BLOCK,
            isGo ? "`go`" : "a reply",
            "in `" + block.keyword() + "`");
      } else if (i > 0 && isReply(step)) {
        resolver.report(
            step.span(),
            Fault.MISPLACED,
            Hint.REPLY_COMES_FIRST,
            "a reply",
            "below the first line of its branch");
      } else if (isGo && i + 1 < steps.size()) {
        resolver.report(
            steps.get(i + 1).span(), Fault.MISPLACED, Hint.GO_COMES_LAST, "this", "after `go`");
      } else if (isGo && !branch.followUps().isEmpty()) {
        resolver.report(
            branch.followUps().get(0).header().span(),
            Fault.MISPLACED,
            Hint.FOLLOW_UP_AFTER_GO,
            "a follow-up",
            "after `go`");
      }
    }
    if (!branch.broken()) {
      branch.header().options().forEach(option -> checkOption(option, isReply, options.also()));
    }
    return new MenuRole(
        isReply, isReply && options.menuRole().shown(), isReply ? -1 : options.menuRole().after());
  }

  private static boolean isReply(Document.Step step) {
    return step instanceof Document.SpokenStep spoken && spoken.isReply();
  }

  /** A branch at the top of another kind of block has had these options refused already. */
  private void checkOption(Option option, boolean isReply, boolean also) {
    boolean isAfter = KnownOptions.AFTER.describes(option);
    String name = "`" + option.name().key() + "`";
    if (!isAfter && !KnownOptions.SHOWN.describes(option)) {
      return;
    }
    if (block != Document.Kind.RESPONSE) {
      if (option.span().line().text().strip().startsWith("##")) {
        resolver.report(
            option.span(),
            Fault.MISPLACED,
            Hint.ONLY_IN_RESPONSE_BLOCK,
            name,
            "in `" + block.keyword() + "`");
      }
    } else if (isAfter && (isReply || also)) {
      resolver.report(
          option.span(),
          Fault.MISPLACED,
          Hint.AFTER_ON_SILENCE,
          name,
          isReply ? "on a reply" : "beside `also`");
    } else if (!isAfter && !isReply) {
      resolver.report(
          option.span(),
          Fault.MISPLACED,
          Hint.SHOWN_ON_REPLY,
          name,
          "on a branch that is no reply");
    }
  }
}
