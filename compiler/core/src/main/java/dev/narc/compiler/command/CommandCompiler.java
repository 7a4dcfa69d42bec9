package dev.narc.compiler.command;

import dev.narc.compiler.check.CommandScope;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.lower.CodeBuilder;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Request;
import dev.narc.compiler.syntax.RequestParser;
import dev.narc.driver.Command;
import dev.narc.driver.Command.Fragment;
import dev.narc.driver.Roster;
import dev.narc.runtime.table.Declarations.Query;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Social;
import dev.narc.runtime.table.Ties;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Compiles the commands for one world, in order, since each may name what the last one made. */
public final class CommandCompiler {
  private final Layout layout;
  private final CommandScope scope;

  public CommandCompiler(Layout layout, Roster roster) {
    this.layout = layout;
    this.scope = new CommandScope(layout, roster);
  }

  public CommandScope scope() {
    return scope;
  }

  /** Returns nothing for a line with an error, and for a blank one or a comment. */
  public Optional<Command> compile(SourceLine line, Diagnostics diagnostics) {
    return RequestParser.parse(line, diagnostics)
        .map(request -> check(request, scope.parts(diagnostics), diagnostics))
        .filter(unused -> !diagnostics.hasErrors())
        .map(Supplier::get);
  }

  /** Checks a request, and returns what makes its command, to be called only if it was sound. */
  private Supplier<Command> check(Request request, CommandScope.Parts parts, Diagnostics errors) {
    if (request instanceof Request.Actor actor) {
      return actor(actor.actor(), parts);
    } else if (request instanceof Request.Place place) {
      return place(place.place(), parts);
    } else if (request instanceof Request.Point point) {
      return point(point, parts);
    } else if (request instanceof Request.Route route) {
      String name = parts.newPlaced(route.name(), false);
      List<Command.Position> waypoints =
          route.waypoints().stream().map(each -> position(each, parts)).toList();
      return () -> {
        scope.addRoute(name);
        return new Command.Route(name, waypoints);
      };
    } else if (request instanceof Request.Act act) {
      List<Effect> effects = parts.effects(act.action());
      parts.warnIfUnread(
          act.action() instanceof Action.Tag tag && tag.other() == null ? tag.tags() : List.of());
      return () -> new Command.Act(fragment(code -> code.actions(effects)));
    } else if (request instanceof Request.Print print) {
      Expr value = parts.value(print.value(), null);
      return () -> new Command.Print(fragment(code -> code.expression(value)));
    } else if (request instanceof Request.Answer answer) {
      Optional<Query> query = parts.query(answer.query());
      Expr value = parts.value(answer.value(), query.map(Query::result).orElse(null));
      return () ->
          new Command.Answer(
              layout.names().queries().indexOf(query.orElseThrow()),
              fragment(code -> code.expression(value)));
    }
    Command command =
        request instanceof Request.Social social
            ? social(social, parts)
            : simple(request, parts, errors);
    return () -> command;
  }

  private static Command simple(Request request, CommandScope.Parts parts, Diagnostics errors) {
    if (request instanceof Request.Say say) {
      return new Command.Say(
          parts.resident(say.speaker(), true, false),
          parts.concept(say.concept()),
          optionalActor(say.listener(), parts));
    } else if (request instanceof Request.Put put) {
      return new Command.Put(
          parts.resident(put.name(), true, true), parts.resident(put.place(), false, true));
    } else if (request instanceof Request.Move move) {
      return new Command.Move(
          parts.resident(move.actor(), true, false), position(move.position(), parts));
    } else if (request instanceof Request.Assign assign) {
      return new Command.Assign(
          parts.resident(assign.actor(), true, false),
          parts.point(assign.point()),
          parts.permanentSlot(assign.point(), assign.slot()));
    } else if (request instanceof Request.Busy busy) {
      return new Command.Busy(parts.resident(busy.actor(), true, false), busy.busy());
    } else if (request instanceof Request.Remove remove) {
      return new Command.Remove(parts.anything(remove.name()));
    } else if (request instanceof Request.Chart) {
      return new Command.Chart();
    } else if (request instanceof Request.Why why && why.point() != null) {
      return new Command.Show(parts.point(why.point()));
    } else if (request instanceof Request.Show show) {
      Name name = show.name();
      return new Command.Show(name.key().equals("world") ? "world" : parts.anything(name));
    } else if (request instanceof Request.Wait wait) {
      return wait.duration() == null
          ? new Command.WaitForQuiet()
          : new Command.Wait(parts.duration(wait.duration()));
    } else if (request instanceof Request.Mute mute) {
      return new Command.Mute(parts.resident(mute.actor(), true, false), mute.muted());
    } else if (request instanceof Request.Save save) {
      return new Command.Save(save.file());
    } else if (request instanceof Request.Load load) {
      return new Command.Load(load.file());
    } else if (request instanceof Request.Language language) {
      return new Command.Language(language.code().text());
    } else if (request instanceof Request.Reload) {
      return new Command.Reload();
    } else if (request instanceof Request.Seed seed) {
      try {
        return new Command.Seed(Long.parseLong(seed.digits()));
      } catch (NumberFormatException e) {
        String needed = "a whole number of up to 18 digits";
        errors.report(seed.span(), Fault.BAD_VALUE, Hint.EXAMPLE.with("seed 7"), "seed", needed);
      }
    }
    return new Command.Why();
  }

  private static Command social(Request.Social request, CommandScope.Parts parts) {
    if (request instanceof Request.Wants wants) {
      return new Command.Wants(
          parts.resident(wants.actor(), true, false),
          wants.exchange() == null ? null : parts.exchange(wants.exchange(), null),
          optionalActor(wants.target(), parts));
    } else if (request instanceof Request.Do start) {
      return new Command.Do(
          parts.resident(start.actor(), true, false),
          parts.exchange(start.exchange(), start.third()),
          parts.resident(start.target(), true, false),
          optionalActor(start.third(), parts));
    } else if (request instanceof Request.Reply reply) {
      return new Command.Reply(parts.oneOf(reply.outcome(), "outcome", Social.OUTCOMES));
    } else if (request instanceof Request.Talk talk) {
      return new Command.Talk(parts.resident(talk.actor(), true, false), parts.talk(talk.talk()));
    } else if (request instanceof Request.Pick pick) {
      return new Command.Pick(pick.fragments().stream().map(parts::fragment).toList());
    }
    return new Command.Look(
        parts.oneOf(((Request.Look) request).state(), "way to look", List.of("on", "off")) == 0);
  }

  private static @Nullable String optionalActor(@Nullable Name name, CommandScope.Parts parts) {
    return name == null ? null : parts.resident(name, true, false);
  }

  private Supplier<Command> actor(Declaration.Actor actor, CommandScope.Parts parts) {
    String name = parts.newResident(actor.name(), true);
    List<String> tags = parts.tags(actor.tags());
    String place = actor.place() == null ? null : parts.newResident(actor.place(), false);
    List<Ties.Taste> tastes = parts.tastes(actor);
    parts.warnIfUnread(actor.tags());
    return () -> {
      scope.addActor(actor.name());
      if (actor.place() != null) {
        scope.addPlace(actor.place());
      }
      return new Command.Actor(name, actor.displayName(), place, tags, tastes);
    };
  }

  private Supplier<Command> place(Declaration.Place place, CommandScope.Parts parts) {
    String name = parts.newResident(place.name(), false);
    String outer = place.outer() == null ? null : parts.newResident(place.outer(), false);
    List<String> tags = parts.tags(place.tags());
    parts.warnIfUnread(place.tags());
    return () -> {
      scope.addPlace(place.name());
      if (place.outer() != null) {
        scope.addPlace(place.outer());
      }
      return new Command.Place(name, outer, tags);
    };
  }

  private Supplier<Command> point(Request.Point point, CommandScope.Parts parts) {
    String name = parts.newPlaced(point.name(), true);
    String kind = parts.kind(point.kind());
    String place = point.place() == null ? null : parts.newResident(point.place(), false);
    Command.Position position = position(point.position(), parts);
    return () -> {
      scope.addPoint(name, kind);
      if (point.place() != null) {
        scope.addPlace(point.place());
      }
      return new Command.Point(name, kind, position, place);
    };
  }

  private static Command.Position position(Request.Position position, CommandScope.Parts parts) {
    return new Command.Position(parts.metres(position.x()), parts.metres(position.y()));
  }

  private Fragment fragment(ToIntFunction<CodeBuilder> lower) {
    CodeBuilder code = new CodeBuilder(layout.names(), layout.code().definitions());
    int node = lower.applyAsInt(code);
    return new Fragment(code.build(), node);
  }
}
