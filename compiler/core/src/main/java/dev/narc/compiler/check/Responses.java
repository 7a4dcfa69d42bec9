package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.Response.Step;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Document.Cue;
import dev.narc.compiler.syntax.Document.Deed;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Line;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.compiler.syntax.Reserved;
import dev.narc.runtime.table.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Checks the branches of one block of scripts, with their scripts and their follow-ups. */
final class Responses {
  private final BlockScope scope;
  private final Resolver resolver;
  private final Expressions expressions;
  private final Effects effects;
  private final Literals literals;

  Responses(BlockScope scope) {
    this.scope = scope;
    this.resolver = scope.resolver();
    this.expressions = scope.pieces().expressions();
    this.effects = new Effects(resolver, expressions);
    this.literals = new Literals(resolver.diagnostics);
  }

  List<Response> check(List<Document.Branch> branches) {
    return check(branches, scope.defaults(), "", 1);
  }

  /** Checks one branch whose options have been read, such as a scene's with its roles in scope. */
  Response single(Document.Branch branch, BranchOptions options) {
    return response(branch, options, "", 1);
  }

  /** The headers above are spelt as in ids, each with a space after it. */
  private List<Response> check(
      List<Document.Branch> branches, BranchOptions inherited, String above, int level) {
    List<Response> responses = new ArrayList<>();
    for (Document.Branch branch : branches) {
      BranchOptions options = inherited.with(branch.header().options(), true, resolver);
      Response response = response(branch, options, above, level);
      if (!scope.isEmpty(branch, options)) {
        responses.add(response);
      }
    }
    return responses;
  }

  private Response response(
      Document.Branch branch, BranchOptions options, String above, int level) {
    String header = above + Ids.header(branch, level);
    Function<UnaryOperator<String>, String> name =
        names ->
            (level == 1 ? keyword(options.kind()) + Ids.block(scope.events(), names) + "\n" : "")
                + Ids.header(branch, level, names)
                + (options.also() ? " [also]" : "");
    Branch head =
        new Branch(
            scope.events(),
            BlockScope.typed(branch, level),
            branch.header().span(),
            (int) scope.ids().derive(scope.spelling(), header, "", Ids.content(branch)),
            scope.keys(name, branch, options),
            scope.terms(branch),
            options.table(),
            List.of(),
            List.of());
    List<Step> steps = new ArrayList<>();
    for (Document.Step written : branch.steps()) {
      Step step =
          written instanceof Cue cue ? speak(cue, head, header, options) : deed((Deed) written);
      steps.add(step);
      if (options.also() && !isInstant(step)) {
        refuseInAlso(written.span(), written instanceof Cue ? "a spoken line" : "this action");
      } else if (options.manner().silent() && step instanceof Response.Speak) {
        resolver.diagnostics.report(
            written.span(), Fault.SILENT_WITH_LINES, Hint.NOT_SILENT.with());
      }
    }
    if (options.also() && !branch.followUps().isEmpty()) {
      refuseInAlso(branch.followUps().get(0).header().span(), "a follow-up");
    }
    BranchOptions passedOn = options.forFollowUps(scope.defaults());
    return new Response(
        head,
        options.manner(),
        options.also(),
        steps,
        check(branch.followUps(), passedOn, header + " ", level + 1));
  }

  /** Returns what a save knows the kind of a branch's block by. */
  private static String keyword(Document.Kind kind) {
    return switch (kind) {
      case SCENES -> "@scenes ";
      case EXCHANGE -> "@exchange ";
      case TRIGGER -> "@trigger ";
      case NODE -> "@node ";
      default -> "@on ";
    };
  }

  private Step speak(Cue cue, Branch head, String header, BranchOptions options) {
    Expr speaker = speaker(cue.speaker());
    cue.takes().forEach(this::warnIfMisplaced);
    List<Branch.Line> lines = scope.lines(cue.takes(), header, cue.speaker().key());
    return new Response.Speak(
        speaker,
        new Branch(
            List.of(),
            head.header(),
            cue.span(),
            (int) lines.get(0).id().hash(),
            SaveKeyMaker.keys(cue, resolver.symbols),
            List.of(),
            options.forTakes(),
            lines,
            List.of()));
  }

  private Expr speaker(Name name) {
    String key = name.key();
    if (canSpeak(key) || Reserved.WORDS.contains(key) || resolver.symbols.places.has(key)) {
      return expressions.check(new Expression.Word(name), Type.ACTOR);
    }
    resolver.unknownName(
        name,
        "actor",
        Hint.DECLARE_OR_SAY.with(key, name.text()),
        resolver.symbols.actors,
        resolver.parameters());
    return Expr.Role.ME;
  }

  private boolean canSpeak(String key) {
    return key.equals("me")
        || key.equals("you")
        || resolver.symbols.actors.has(key)
        || resolver.parameters().has(key);
  }

  /** A speaker's name or a bar inside a take is more likely a slip than something to say. */
  private void warnIfMisplaced(Line take) {
    int colon = take.text().indexOf(": ");
    if (colon > 0 && canSpeak(Name.keyOf(take.text().substring(0, colon)))) {
      resolver.diagnostics.report(
          take.span(), Fault.SAID_ALOUD, Hint.ONE_SPEAKER.with(), "a speaker's name");
    } else if (take.text().contains(" | ")
        && take.pieces().stream()
            .anyMatch(piece -> piece instanceof Line.Words words && words.text().contains(" | "))) {
      resolver.diagnostics.report(
          take.span(), Fault.SAID_ALOUD, Hint.TAKE_BELOW.with(), "another take");
    }
  }

  private Step deed(Deed deed) {
    long delay = delay(deed);
    if (deed.action() instanceof Action.Wait wait) {
      return new Response.Wait(literals.duration(wait.duration()));
    } else if (deed.action() instanceof Action.As as) {
      return new Response.As(expressions.check(as.actor(), Type.ACTOR));
    }
    return new Response.Act(effects.check(deed.action()), delay);
  }

  private long delay(Deed deed) {
    long delay = 0;
    for (Option option : literals.distinct(deed.options(), "")) {
      if (deed.action() instanceof Action.Wait || deed.action() instanceof Action.As) {
        resolver.diagnostics.report(
            option.span(), Fault.UNEXPECTED, Hint.WAIT_ABOVE.with(), "an option");
      } else if (option.name().key().equals("after")) {
        delay = literals.duration(option, "[after 2s]");
      } else if (option.name().key().equals("waits")) {
        resolver.diagnostics.report(
            option.span(), Fault.UNEXPECTED, Hint.WAITS_IS_DECLARED.with(), "`waits`");
      } else {
        resolver.unknownWord(option.name(), "option of an action", List.of("after"));
      }
    }
    return delay;
  }

  private static boolean isInstant(Step step) {
    return step instanceof Response.Act act
        && act.delay() == 0
        && act.effects().stream().noneMatch(Effects::waits);
  }

  private void refuseInAlso(Span span, String what) {
    String owner =
        scope.defaults().kind() == Document.Kind.TRIGGER ? "a trigger" : "an `also` branch";
    resolver.diagnostics.report(span, Fault.NOT_INSTANT, Hint.SIGNAL_FROM_ALSO.with(), owner, what);
  }
}
