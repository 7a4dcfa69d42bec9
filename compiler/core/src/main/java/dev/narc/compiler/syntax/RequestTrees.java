package dev.narc.compiler.syntax;

import dev.narc.grammar.NarcLexer;
import dev.narc.grammar.NarcParser;
import java.util.List;

/** Turns the parse trees of commands into records. */
record RequestTrees(Trees trees) {
  Request request(NarcParser.CommandContext tree) {
    if (tree instanceof NarcParser.ActionCommandContext act) {
      return new Request.Act(new ActionTrees(trees).action(act.action()));
    } else if (tree instanceof NarcParser.ActorCommandContext actor) {
      return new Request.Actor(new StatementTrees(trees).actor(actor.actor()));
    } else if (tree instanceof NarcParser.PlaceCommandContext place) {
      return new Request.Place(new StatementTrees(trees).place(place.place(), List.of()));
    } else if (tree instanceof NarcParser.PutCommandContext put) {
      return new Request.Put(trees.name(put.inner), trees.name(put.outer));
    } else if (tree instanceof NarcParser.MoveCommandContext move) {
      return new Request.Move(trees.name(move.name()), position(move.position()));
    } else if (tree instanceof NarcParser.SayCommandContext say) {
      return new Request.Say(
          trees.name(say.speaker), trees.name(say.concept), trees.optionalName(say.listener));
    } else if (tree instanceof NarcParser.PrintCommandContext print) {
      return new Request.Print(trees.expression(print.expression()));
    } else if (tree instanceof NarcParser.ShowCommandContext show) {
      return new Request.Show(trees.name(show.name()));
    } else if (tree instanceof NarcParser.WaitCommandContext wait) {
      return new Request.Wait(trees.optionalNumber(wait.number()));
    } else if (tree instanceof NarcParser.AnswerCommandContext answer) {
      return new Request.Answer(trees.name(answer.name()), trees.expression(answer.expression()));
    } else if (tree instanceof NarcParser.SeedCommandContext seed) {
      String digits = (seed.DASH() == null ? "" : "-") + seed.NUMBER().getText();
      return new Request.Seed(digits, Trees.span(trees.line(), tree.stop));
    } else if (tree instanceof NarcParser.MuteCommandContext mute) {
      return new Request.Mute(trees.name(mute.name()), mute.UNMUTE() == null);
    } else if (tree instanceof NarcParser.LanguageCommandContext language) {
      return new Request.Language(trees.name(language.name()));
    } else if (tree instanceof NarcParser.FileCommandContext file) {
      String name = fileName(file.fileName());
      return file.SAVE() != null ? new Request.Save(name) : new Request.Load(name);
    }
    return tree instanceof NarcParser.ReloadCommandContext ? new Request.Reload() : layout(tree);
  }

  private Request layout(NarcParser.CommandContext tree) {
    if (tree instanceof NarcParser.PointCommandContext point) {
      return new Request.Point(
          trees.name(point.own),
          trees.name(point.kind),
          position(point.position()),
          trees.optionalName(point.outer));
    } else if (tree instanceof NarcParser.RouteCommandContext route) {
      return new Request.Route(
          trees.name(route.name()), Trees.map(route.position(), this::position));
    } else if (tree instanceof NarcParser.AssignCommandContext assign) {
      return new Request.Assign(
          trees.name(assign.keeper), trees.name(assign.spot), trees.name(assign.seat));
    } else if (tree instanceof NarcParser.BusyCommandContext busy) {
      return new Request.Busy(trees.name(busy.name()), busy.IDLE() == null);
    } else if (tree instanceof NarcParser.RemoveCommandContext remove) {
      return new Request.Remove(trees.name(remove.name()));
    } else if (tree instanceof NarcParser.WhyCommandContext why) {
      return new Request.Why(trees.optionalName(why.name()));
    }
    return tree instanceof NarcParser.MapCommandContext ? new Request.Chart() : social(tree);
  }

  private Request.Position position(NarcParser.PositionContext tree) {
    return new Request.Position(trees.number(tree.x), trees.number(tree.y));
  }

  /** A file's name is the rest of the line as typed. Quotes around it are dropped. */
  private static String fileName(NarcParser.FileNameContext tree) {
    String text = Trees.text(tree.start, tree.stop).strip();
    return tree.start == tree.stop && tree.start.getType() == NarcLexer.STRING
        ? text.substring(1, text.length() - 1)
        : text;
  }

  private Request social(NarcParser.CommandContext tree) {
    if (tree instanceof NarcParser.WantsCommandContext wants) {
      return new Request.Wants(
          trees.name(wants.who), trees.optionalName(wants.what), trees.optionalName(wants.target));
    } else if (tree instanceof NarcParser.DoCommandContext start) {
      return new Request.Do(
          trees.name(start.who),
          trees.name(start.what),
          trees.name(start.target),
          trees.optionalName(start.third));
    } else if (tree instanceof NarcParser.ReplyCommandContext reply) {
      return new Request.Reply(trees.name(reply.name()));
    } else if (tree instanceof NarcParser.TalkCommandContext talk) {
      return new Request.Talk(trees.name(talk.who), trees.name(talk.what));
    } else if (tree instanceof NarcParser.PickCommandContext pick) {
      return new Request.Pick(Trees.map(pick.number(), trees::number));
    }
    return new Request.Look(trees.name(((NarcParser.LookCommandContext) tree).name()));
  }
}
