package dev.narc.compiler.syntax;

import dev.narc.grammar.NarcLexer;
import dev.narc.grammar.NarcParser;
import java.util.List;

/** Turns the parse trees of commands into records. */
record RequestTrees(Trees trees) {
  Request request(NarcParser.CommandContext tree) {
    CommandKind kind =
        tree instanceof NarcParser.ActionCommandContext
            ? CommandKind.ACT
            : CommandKind.startingWith(tree.start.getType())
                .orElseThrow(() -> Trees.unconverted(tree));
    return switch (kind) {
      case ACT ->
          new Request.Act(
              new ActionTrees(trees).action(((NarcParser.ActionCommandContext) tree).action()));
      case ACTOR ->
          new Request.Actor(
              new StatementTrees(trees).actor(((NarcParser.ActorCommandContext) tree).actor()));
      case PLACE ->
          new Request.Place(
              new StatementTrees(trees)
                  .place(((NarcParser.PlaceCommandContext) tree).place(), List.of()));
      case PUT -> put((NarcParser.PutCommandContext) tree);
      case MOVE -> move((NarcParser.MoveCommandContext) tree);
      case SAY -> say((NarcParser.SayCommandContext) tree);
      case PRINT ->
          new Request.Print(trees.expression(((NarcParser.PrintCommandContext) tree).expression()));
      case SHOW -> new Request.Show(trees.name(((NarcParser.ShowCommandContext) tree).name()));
      case WAIT ->
          new Request.Wait(trees.optionalNumber(((NarcParser.WaitCommandContext) tree).number()));
      case ANSWER -> answer((NarcParser.AnswerCommandContext) tree);
      case SEED -> seed((NarcParser.SeedCommandContext) tree);
      case MUTE -> mute((NarcParser.MuteCommandContext) tree);
      case LANGUAGE ->
          new Request.Language(trees.name(((NarcParser.LanguageCommandContext) tree).name()));
      case POINT -> point((NarcParser.PointCommandContext) tree);
      case ROUTE -> route((NarcParser.RouteCommandContext) tree);
      case ASSIGN -> assign((NarcParser.AssignCommandContext) tree);
      case BUSY -> busy((NarcParser.BusyCommandContext) tree);
      case REMOVE ->
          new Request.Remove(trees.name(((NarcParser.RemoveCommandContext) tree).name()));
      case WHY -> new Request.Why(trees.optionalName(((NarcParser.WhyCommandContext) tree).name()));
      case WANTS -> wants((NarcParser.WantsCommandContext) tree);
      case DO -> start((NarcParser.DoCommandContext) tree);
      case REPLY -> new Request.Reply(trees.name(((NarcParser.ReplyCommandContext) tree).name()));
      case TALK -> talk((NarcParser.TalkCommandContext) tree);
      case PICK ->
          new Request.Pick(
              Trees.map(((NarcParser.PickCommandContext) tree).number(), trees::number));
      case SAVE -> new Request.Save(fileName(((NarcParser.FileCommandContext) tree).fileName()));
      case LOAD -> new Request.Load(fileName(((NarcParser.FileCommandContext) tree).fileName()));
      case RELOAD -> new Request.Reload();
      case DRAW_MAP -> new Request.DrawMap();
      case LOOK -> new Request.Look(trees.name(((NarcParser.LookCommandContext) tree).name()));
    };
  }

  private Request put(NarcParser.PutCommandContext put) {
    return new Request.Put(trees.name(put.inner), trees.name(put.outer));
  }

  private Request move(NarcParser.MoveCommandContext move) {
    return new Request.Move(trees.name(move.name()), position(move.position()));
  }

  private Request say(NarcParser.SayCommandContext say) {
    return new Request.Say(
        trees.name(say.speaker), trees.name(say.concept), trees.optionalName(say.listener));
  }

  private Request answer(NarcParser.AnswerCommandContext answer) {
    return new Request.Answer(trees.name(answer.name()), trees.expression(answer.expression()));
  }

  private Request seed(NarcParser.SeedCommandContext seed) {
    String digits = (seed.DASH() == null ? "" : "-") + seed.NUMBER().getText();
    return new Request.Seed(digits, Trees.span(trees.line(), seed.stop));
  }

  private Request mute(NarcParser.MuteCommandContext mute) {
    return new Request.Mute(trees.name(mute.name()), mute.UNMUTE() == null);
  }

  private Request point(NarcParser.PointCommandContext point) {
    return new Request.Point(
        trees.name(point.own),
        trees.name(point.kind),
        position(point.position()),
        trees.optionalName(point.outer));
  }

  private Request route(NarcParser.RouteCommandContext route) {
    return new Request.Route(trees.name(route.name()), Trees.map(route.position(), this::position));
  }

  private Request assign(NarcParser.AssignCommandContext assign) {
    return new Request.Assign(
        trees.name(assign.keeper), trees.name(assign.spot), trees.name(assign.seat));
  }

  private Request busy(NarcParser.BusyCommandContext busy) {
    return new Request.Busy(trees.name(busy.name()), busy.IDLE() == null);
  }

  private Request wants(NarcParser.WantsCommandContext wants) {
    return new Request.Wants(
        trees.name(wants.who), trees.optionalName(wants.what), trees.optionalName(wants.target));
  }

  private Request start(NarcParser.DoCommandContext start) {
    return new Request.Do(
        trees.name(start.who),
        trees.name(start.what),
        trees.name(start.target),
        trees.optionalName(start.third));
  }

  private Request talk(NarcParser.TalkCommandContext talk) {
    return new Request.Talk(trees.name(talk.who), trees.name(talk.what));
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
}
