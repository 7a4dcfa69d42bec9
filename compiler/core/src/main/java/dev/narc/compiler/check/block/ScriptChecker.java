package dev.narc.compiler.check.block;

import dev.narc.compiler.check.expr.ActionChecker;
import dev.narc.compiler.check.expr.ExpressionChecker;
import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.OptionSet;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.Response.Step;
import dev.narc.compiler.ir.SaveKeys;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Document.ActionStep;
import dev.narc.compiler.syntax.Document.SpokenStep;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Line;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.compiler.syntax.ReservedWords;
import dev.narc.runtime.core.table.Script.MenuRole;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks the branches of one block of scripts, with their scripts and their follow-ups. */
final class ScriptChecker {
  private final BranchChecker branchChecker;
  private final Resolver resolver;
  private final ExpressionChecker expressions;
  private final ActionChecker actions;

  ScriptChecker(BranchChecker branchChecker) {
    this.branchChecker = branchChecker;
    this.resolver = branchChecker.resolver();
    this.expressions = branchChecker.expressions();
    this.actions = new ActionChecker(resolver, expressions);
  }

  /** Checks one branch whose options have been read, and returns it unless it is empty. */
  Optional<Response> check(Document.Branch branch, BranchOptions options) {
    return response(branch, options, "", 1);
  }

  /** Checks branches that stand side by side. The headers {@code above} are spelt as in ids. */
  List<Response> check(
      List<Document.Branch> branches, BranchOptions inherited, String above, int level) {
    List<Response> responses = new ArrayList<>();
    for (Document.Branch branch : branches) {
      BranchOptions options = branchChecker.optionsOf(branch, inherited);
      response(branch, options, above, level).ifPresent(responses::add);
    }
    return responses;
  }

  private Optional<Response> response(
      Document.Branch branch, BranchOptions options, String above, int level) {
    String header = above + CanonicalText.header(branch, level, name -> name);

    int key = branchChecker.luckKey(header, CanonicalText.content(branch));
    List<Branch.Term> terms = branchChecker.terms(branch);
    Branch head = branchChecker.build(branch, level, options, key, terms, List.of(), List.of());
    List<Step> steps = new ArrayList<>();
    for (Document.Step written : branch.steps()) {
      Step step =
          switch (written.kind()) {
            case SPOKEN -> speak((SpokenStep) written, head, header, options);
            case ACTION ->
                actions.step(((ActionStep) written).action(), delay((ActionStep) written));
          };
      steps.add(step);
      if (options.also() && !isInstant(step)) {
        refuseInAlso(
            written.span(), written instanceof SpokenStep ? "a spoken line" : "this action");
      } else if (options.manner().silent() && step instanceof Response.Speak) {
        resolver.report(written.span(), Fault.SILENT_WITH_LINES, Hint.NOT_SILENT);
      }
    }
    if (options.also() && !branch.followUps().isEmpty()) {
      refuseInAlso(branch.followUps().get(0).header().span(), "a follow-up");
    }
    MenuRole menuRole =
        new ConversationRules(resolver, branchChecker.defaults().kind()).check(branch, options);
    BranchOptions passedOn = options.forFollowUps(branchChecker.defaults());
    List<Response> followUps = check(branch.followUps(), passedOn, header + " ", level + 1);
    return branchChecker.isEmpty(branch, options)
        ? Optional.empty()
        : Optional.of(
            new Response(head, options.manner(), options.also(), menuRole, steps, followUps));
  }

  private Step speak(SpokenStep spoken, Branch head, String header, BranchOptions options) {
    Expr speaker =
        spoken.isReply() ? new Expr.Named(Type.ACTOR, Symbols.PLAYER) : speaker(spoken.speaker());
    spoken.takes().forEach(this::warnIfMisplaced);
    List<Branch.Line> lines =
        new LineChecker(
                branchChecker, header, spoken.speaker().key(), spoken.isReply(), options.unvoiced())
            .check(spoken.takes());
    int key = (int) lines.get(0).id().hash();
    SaveKeys keys = SaveKeyMaker.keys(spoken, resolver.symbols);
    return new Response.Speak(
        speaker,
        Branch.unconditional(head.header(), spoken.span(), key, keys, options.forTakes(), lines));
  }

  private Expr speaker(Name name) {
    String key = name.key();
    if (canSpeak(key) || ReservedWords.ALL.contains(key) || resolver.symbols.places.has(key)) {
      return expressions.check(new Expression.Word(name), Type.ACTOR);
    }
    resolver.unknownName(
        name,
        "actor",
        Hint.DECLARE_OR_SAY.with(key, name.text()),
        resolver.symbols.actors,
        NameTable.of(expressions.scope.locals().keySet()));
    return Expr.Role.ME;
  }

  private boolean canSpeak(String key) {
    return key.equals("me")
        || key.equals("you")
        || resolver.symbols.actors.has(key)
        || expressions.scope.locals().containsKey(key);
  }

  /** A speaker's name or a bar inside a take is more likely a mistake than something to say. */
  private void warnIfMisplaced(Line take) {
    int colon = take.text().indexOf(": ");
    if (colon > 0 && canSpeak(Name.keyOf(take.text().substring(0, colon)))) {
      resolver.report(take.span(), Fault.SAID_ALOUD, Hint.ONE_SPEAKER, "a speaker's name");
    } else if (take.text().contains(" | ")
        && take.pieces().stream()
            .anyMatch(piece -> piece instanceof Line.Words words && words.text().contains(" | "))) {
      resolver.report(take.span(), Fault.SAID_ALOUD, Hint.TAKE_BELOW, "another take");
    }
  }

  private long delay(ActionStep line) {
    boolean steers = line.action().kind().allowed() == Action.Allowed.IN_SCRIPT;
    OptionSet allowed = steers ? new OptionSet("option", List.of()) : KnownOptions.OF_ACTION_LINE;
    return allowed
        .read(resolver.literals, line.options(), other -> refuse(other, steers))
        .get(KnownOptions.AFTER, 0L);
  }

  private void refuse(Option option, boolean steers) {
    if (steers) {
      resolver.report(option.span(), Fault.UNEXPECTED, Hint.WAIT_ABOVE, "an option");
    } else if (KnownOptions.WAITS.describes(option)) {
      resolver.report(option.span(), Fault.UNEXPECTED, Hint.WAITS_IS_DECLARED, "`waits`");
    } else {
      KnownOptions.OF_ACTION_LINE.reportUnknown(resolver.literals, option);
    }
  }

  private static boolean isInstant(Step step) {
    return step instanceof Response.Act act
        && act.delay() == 0
        && act.effects().stream()
            .noneMatch(
                effect -> effect instanceof Effect.Perform perform && perform.action().waits());
  }

  private void refuseInAlso(Span span, String what) {
    String owner =
        branchChecker.defaults().kind() == Document.Kind.TRIGGER ? "a trigger" : "an `also` branch";
    resolver.report(span, Fault.NOT_INSTANT, Hint.SIGNAL_FROM_ALSO, owner, what);
  }
}
