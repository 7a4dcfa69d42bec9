package dev.narc.compiler.command;

import dev.narc.compiler.check.command.CommandChecker;
import dev.narc.compiler.check.command.CommandScope;
import dev.narc.compiler.check.option.LiteralReader;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.lower.CodeBuilder;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.CommandParser;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.ParsedCommand;
import dev.narc.driver.Command;
import dev.narc.driver.Command.Fragment;
import dev.narc.driver.KnownNames;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.table.Declarations.Query;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.social.SocialTable;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Compiles the commands for one world, in order, since each may name what the last one made. */
public final class CommandCompiler {
  private final Layout layout;
  private final CommandScope scope;

  public CommandCompiler(Layout layout, KnownNames knownNames) {
    this.layout = layout;
    this.scope = new CommandScope(layout, knownNames);
  }

  public CommandScope scope() {
    return scope;
  }

  /** Returns nothing for a line with an error, and for a blank one or a comment. */
  public Optional<Command> compile(SourceLine line, Diagnostics diagnostics) {
    return CommandParser.parse(line, diagnostics)
        .map(parsed -> check(parsed, new CommandChecker(scope, diagnostics)))
        .filter(unused -> !diagnostics.hasErrors())
        .map(Supplier::get);
  }

  /** Checks a request, and returns what makes its command, to be called only if it was sound. */
  private Supplier<Command> check(ParsedCommand parsed, CommandChecker checker) {
    return switch (parsed.kind()) {
      case ACTOR -> actor(((ParsedCommand.Actor) parsed).actor(), checker);
      case PLACE -> place(((ParsedCommand.Place) parsed).place(), checker);
      case POINT -> point((ParsedCommand.Point) parsed, checker);
      case ROUTE -> route((ParsedCommand.Route) parsed, checker);
      case ACT -> act(((ParsedCommand.Act) parsed).action(), checker);
      case PRINT -> print((ParsedCommand.Print) parsed, checker);
      case ANSWER -> answer((ParsedCommand.Answer) parsed, checker);
      case SAY -> ready(say((ParsedCommand.Say) parsed, checker));
      case PUT -> ready(put((ParsedCommand.Put) parsed, checker));
      case MOVE -> ready(move((ParsedCommand.Move) parsed, checker));
      case ASSIGN -> ready(assign((ParsedCommand.Assign) parsed, checker));
      case SLOT -> ready(slot((ParsedCommand.Slot) parsed, checker));
      case LISTEN -> ready(listen((ParsedCommand.Listen) parsed, checker));
      case BLOCK -> ready(block((ParsedCommand.Block) parsed, checker));
      case BUSY -> ready(busy((ParsedCommand.Busy) parsed, checker));
      case MUTE -> ready(mute((ParsedCommand.Mute) parsed, checker));
      case REMOVE ->
          ready(new Command.Remove(checker.anything(((ParsedCommand.Remove) parsed).name())));
      case DRAW_MAP -> ready(new Command.Chart());
      case WHY -> ready(why(((ParsedCommand.Why) parsed).point(), checker));
      case SHOW -> ready(show(((ParsedCommand.Show) parsed).name(), checker));
      case SKIP ->
          ready(
              new Command.Skip(
                  checker.resolver.literals.duration(((ParsedCommand.Skip) parsed).duration())));
      case WAIT -> ready(pause(((ParsedCommand.Wait) parsed).duration(), checker));
      case SAVE -> ready(new Command.Save(((ParsedCommand.Save) parsed).file()));
      case REPLAY -> ready(new Command.Replay(((ParsedCommand.Replay) parsed).file()));
      case LOAD -> ready(new Command.Load(((ParsedCommand.Load) parsed).file()));
      case LANGUAGE -> ready(new Command.Language(((ParsedCommand.Language) parsed).code().text()));
      case CHOOSE -> ready(choose(((ParsedCommand.Choose) parsed).reply(), checker));
      case DISMISS -> ready(new Command.Dismiss());
      case PEEK -> peek(((ParsedCommand.Peek) parsed).asked(), checker);
      case RELOAD -> ready(new Command.Reload());
      case SEED -> ready(new Command.Seed(checker.seed((ParsedCommand.Seed) parsed)));
      case WANTS -> ready(wants((ParsedCommand.Wants) parsed, checker));
      case DO -> ready(start((ParsedCommand.Do) parsed, checker));
      case REPLY -> ready(reply((ParsedCommand.Reply) parsed, checker.resolver.literals));
      case TALK -> ready(talk((ParsedCommand.Talk) parsed, checker));
      case PICK ->
          ready(
              new Command.Pick(
                  ((ParsedCommand.Pick) parsed)
                      .fragments().stream().map(checker::fragment).toList()));
      case LOOK -> ready(look((ParsedCommand.Look) parsed, checker.resolver.literals));
    };
  }

  /** Wraps a command that needs no lowering, and adds no name to the scope. */
  private static Supplier<Command> ready(Command command) {
    return () -> command;
  }

  private Supplier<Command> route(ParsedCommand.Route route, CommandChecker checker) {
    String name = checker.newPlaced(route.name(), false);
    checker.checkHeights(route.waypoints());
    List<Position> waypoints =
        route.waypoints().stream().map(each -> position(each, checker)).toList();
    return () -> {
      scope.addRoute(name);
      return new Command.Route(name, waypoints);
    };
  }

  private Supplier<Command> act(Action action, CommandChecker checker) {
    List<Effect> effects = checker.effects(action);
    checker.warnIfUnread(action.givenTags());
    return () -> new Command.Act(fragment(code -> code.actions(effects)));
  }

  private Supplier<Command> print(ParsedCommand.Print print, CommandChecker checker) {
    Expr value = checker.value(print.value(), null);
    return () -> new Command.Print(fragment(code -> code.expression(value)));
  }

  private Supplier<Command> answer(ParsedCommand.Answer answer, CommandChecker checker) {
    Optional<Query> query = checker.query(answer.query());
    Expr value = checker.value(answer.value(), query.map(Query::result).orElse(null));
    query.ifPresent(each -> checker.checkAnswer(each, answer.value(), value));
    return () ->
        new Command.Answer(
            layout.names().queries().indexOf(query.orElseThrow()),
            fragment(code -> code.expression(value)));
  }

  private static Command choose(Expression reply, CommandChecker checker) {
    return reply instanceof Expression.Quoted label
        ? new Command.Choose(0, label.text())
        : new Command.Choose(checker.position((Expression.Quantity) reply), null);
  }

  private Supplier<Command> peek(Action.Signal asked, CommandChecker checker) {
    String actor = checker.actor(asked.actor());
    String target = asked.target() == null ? null : checker.actor(asked.target());
    String event = asked.signal().key();
    if (scope.symbols.concepts.has(event) && asked.arguments().isEmpty()) {
      return ready(new Command.Peek(actor, event, target, null));
    }
    List<Effect> effects =
        actor.isEmpty() || "".equals(target) ? List.of() : checker.effects(asked);
    return () -> new Command.Peek(actor, event, target, fragment(code -> code.actions(effects)));
  }

  private static Command say(ParsedCommand.Say say, CommandChecker checker) {
    return new Command.Say(
        checker.actor(say.speaker()),
        checker.concept(say.concept()),
        optionalActor(say.listener(), checker));
  }

  private static Command put(ParsedCommand.Put put, CommandChecker checker) {
    return new Command.Put(
        checker.holder(put.name(), true, true), checker.holder(put.place(), false, true));
  }

  private static Command move(ParsedCommand.Move move, CommandChecker checker) {
    return new Command.Move(checker.actor(move.actor()), position(move.position(), checker));
  }

  private static Command assign(ParsedCommand.Assign assign, CommandChecker checker) {
    return new Command.Assign(
        checker.actor(assign.actor()),
        checker.point(assign.point()),
        checker.permanentSlot(assign.point(), assign.slot()));
  }

  private static Command slot(ParsedCommand.Slot slot, CommandChecker checker) {
    return new Command.Slot(
        checker.point(slot.point()),
        slot.slot().key(),
        checker.seat(slot.point(), slot.slot(), slot.seat()),
        position(slot.position(), checker));
  }

  private static Command listen(ParsedCommand.Listen listen, CommandChecker checker) {
    return new Command.Listen(
        checker.actor(listen.actor()),
        checker.resolver.literals.oneOf(listen.state(), "way to listen", List.of("on", "off"))
            == 0);
  }

  private static Command block(ParsedCommand.Block block, CommandChecker checker) {
    String one = checker.anything(block.one());
    String other = checker.anything(block.other());
    Name sense = block.sense();
    boolean ofHearing =
        sense != null
            && checker.resolver.literals.oneOf(sense, "thing to block", List.of("hearing", "reach"))
                == 0;
    return new Command.Block(one, other, sense == null || ofHearing, !ofHearing, block.blocked());
  }

  private static Command busy(ParsedCommand.Busy busy, CommandChecker checker) {
    return new Command.Busy(checker.actor(busy.actor()), busy.busy());
  }

  private static Command mute(ParsedCommand.Mute mute, CommandChecker checker) {
    return new Command.Mute(checker.actor(mute.actor()), mute.muted());
  }

  private static Command why(@Nullable Name point, CommandChecker checker) {
    return point == null ? new Command.Why() : new Command.Show(checker.point(point));
  }

  private static Command show(Name name, CommandChecker checker) {
    return new Command.Show(name.key().equals("world") ? "world" : checker.anything(name));
  }

  private static Command pause(@Nullable Expression duration, CommandChecker checker) {
    return duration == null
        ? new Command.WaitForQuiet()
        : new Command.Wait(checker.resolver.literals.duration(duration));
  }

  private static Command wants(ParsedCommand.Wants wants, CommandChecker checker) {
    return new Command.Wants(
        checker.actor(wants.actor()),
        wants.exchange() == null ? null : checker.exchange(wants.exchange(), null),
        optionalActor(wants.target(), checker));
  }

  private static Command start(ParsedCommand.Do start, CommandChecker checker) {
    return new Command.Do(
        checker.actor(start.actor()),
        checker.exchange(start.exchange(), start.third()),
        checker.actor(start.target()),
        optionalActor(start.third(), checker));
  }

  private static Command reply(ParsedCommand.Reply reply, LiteralReader literals) {
    return new Command.Reply(literals.oneOf(reply.outcome(), "outcome", SocialTable.OUTCOMES));
  }

  private static Command look(ParsedCommand.Look look, LiteralReader literals) {
    return new Command.Look(literals.oneOf(look.state(), "way to look", List.of("on", "off")) == 0);
  }

  private static Command talk(ParsedCommand.Talk talk, CommandChecker checker) {
    return new Command.Talk(checker.actor(talk.actor()), checker.talk(talk.talk()));
  }

  private static @Nullable String optionalActor(@Nullable Name name, CommandChecker checker) {
    return name == null ? null : checker.actor(name);
  }

  private Supplier<Command> actor(Declaration.Actor actor, CommandChecker checker) {
    String name = checker.newHolder(actor.name(), true);
    List<String> tags = checker.resolver.tags(actor.tags());
    String place = actor.place() == null ? null : checker.newHolder(actor.place(), false);
    List<SocialTies.Taste> tastes = checker.tastes(actor);
    checker.warnIfUnread(actor.tags());
    return () -> {
      scope.addActor(actor.name());
      if (actor.place() != null) {
        scope.addPlace(actor.place());
      }
      return new Command.Actor(name, actor.displayName(), place, tags, tastes);
    };
  }

  private Supplier<Command> place(Declaration.Place place, CommandChecker checker) {
    String name = checker.newHolder(place.name(), false);
    String outer = place.outer() == null ? null : checker.newHolder(place.outer(), false);
    List<String> tags = checker.resolver.tags(place.tags());
    checker.warnIfUnread(place.tags());
    return () -> {
      scope.addPlace(place.name());
      if (place.outer() != null) {
        scope.addPlace(place.outer());
      }
      return new Command.Place(name, outer, tags);
    };
  }

  private Supplier<Command> point(ParsedCommand.Point point, CommandChecker checker) {
    String name = checker.newPlaced(point.name(), true);
    String kind = checker.pointKind(point.pointKind());
    String place = point.place() == null ? null : checker.newHolder(point.place(), false);
    Position position = position(point.position(), checker);
    return () -> {
      scope.addPoint(name, kind);
      if (point.place() != null) {
        scope.addPlace(point.place());
      }
      return new Command.Point(name, kind, position, place);
    };
  }

  private static Position position(ParsedCommand.Position position, CommandChecker checker) {
    return new Position(
        checker.metres(position.x()),
        checker.metres(position.y()),
        position.height() == null ? Position.NO_HEIGHT : checker.metres(position.height()));
  }

  private Fragment fragment(ToIntFunction<CodeBuilder> lower) {
    CodeBuilder code = new CodeBuilder(layout.names(), layout.code().definitions());
    int node = lower.applyAsInt(code);
    return new Fragment(code.build(), node);
  }
}
