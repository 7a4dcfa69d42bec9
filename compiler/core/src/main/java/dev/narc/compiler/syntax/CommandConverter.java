package dev.narc.compiler.syntax;

import dev.narc.grammar.NarcLexer;
import dev.narc.grammar.NarcParser;
import java.util.List;

/** Turns the parse trees of commands into records. */
record CommandConverter(ExpressionConverter converter) {
  ParsedCommand parsed(NarcParser.CommandContext tree) {
    CommandKind kind =
        tree instanceof NarcParser.ActionCommandContext
            ? CommandKind.ACT
            : CommandKind.startingWith(tree.start.getType())
                .orElseThrow(() -> ExpressionConverter.unconverted(tree));
    return switch (kind) {
      case ACT ->
          new ParsedCommand.Act(
              new ActionConverter(converter)
                  .action(((NarcParser.ActionCommandContext) tree).action()));
      case ACTOR ->
          new ParsedCommand.Actor(
              new StatementConverter(converter)
                  .actor(((NarcParser.ActorCommandContext) tree).actor()));
      case PLACE ->
          new ParsedCommand.Place(
              new StatementConverter(converter)
                  .place(((NarcParser.PlaceCommandContext) tree).place(), List.of()));
      case PUT -> put((NarcParser.PutCommandContext) tree);
      case MOVE -> move((NarcParser.MoveCommandContext) tree);
      case SAY -> say((NarcParser.SayCommandContext) tree);
      case PRINT ->
          new ParsedCommand.Print(
              converter.expression(((NarcParser.PrintCommandContext) tree).expression()));
      case SHOW ->
          new ParsedCommand.Show(converter.name(((NarcParser.ShowCommandContext) tree).name()));
      case SKIP ->
          new ParsedCommand.Skip(converter.number(((NarcParser.SkipCommandContext) tree).number()));
      case WAIT ->
          new ParsedCommand.Wait(
              converter.optionalNumber(((NarcParser.WaitCommandContext) tree).number()));
      case ANSWER -> answer((NarcParser.AnswerCommandContext) tree);
      case SEED -> seed((NarcParser.SeedCommandContext) tree);
      case MUTE -> mute((NarcParser.MuteCommandContext) tree);
      case LANGUAGE ->
          new ParsedCommand.Language(
              converter.name(((NarcParser.LanguageCommandContext) tree).name()));
      case POINT -> point((NarcParser.PointCommandContext) tree);
      case ROUTE -> route((NarcParser.RouteCommandContext) tree);
      case ASSIGN -> assign((NarcParser.AssignCommandContext) tree);
      case SLOT -> slot((NarcParser.SlotCommandContext) tree);
      case LISTEN -> listen((NarcParser.ListenCommandContext) tree);
      case BLOCK -> block((NarcParser.BlockCommandContext) tree);
      case BUSY -> busy((NarcParser.BusyCommandContext) tree);
      case REMOVE ->
          new ParsedCommand.Remove(converter.name(((NarcParser.RemoveCommandContext) tree).name()));
      case WHY ->
          new ParsedCommand.Why(
              converter.optionalName(((NarcParser.WhyCommandContext) tree).name()));
      case WANTS -> wants((NarcParser.WantsCommandContext) tree);
      case DO -> start((NarcParser.DoCommandContext) tree);
      case REPLY ->
          new ParsedCommand.Reply(converter.name(((NarcParser.ReplyCommandContext) tree).name()));
      case TALK -> talk((NarcParser.TalkCommandContext) tree);
      case PICK ->
          new ParsedCommand.Pick(
              ExpressionConverter.map(
                  ((NarcParser.PickCommandContext) tree).number(), converter::number));
      case SAVE ->
          new ParsedCommand.Save(fileName(((NarcParser.FileCommandContext) tree).fileName()));
      case REPLAY ->
          new ParsedCommand.Replay(fileName(((NarcParser.FileCommandContext) tree).fileName()));
      case LOAD ->
          new ParsedCommand.Load(fileName(((NarcParser.FileCommandContext) tree).fileName()));
      case CHOOSE -> choose((NarcParser.ChooseCommandContext) tree);
      case DISMISS -> new ParsedCommand.Dismiss();
      case PEEK ->
          new ParsedCommand.Peek(
              new ActionConverter(converter)
                  .signal(((NarcParser.PeekCommandContext) tree).raising()));
      case RELOAD -> new ParsedCommand.Reload();
      case DRAW_MAP -> new ParsedCommand.DrawMap();
      case LOOK ->
          new ParsedCommand.Look(converter.name(((NarcParser.LookCommandContext) tree).name()));
    };
  }

  private ParsedCommand choose(NarcParser.ChooseCommandContext choose) {
    return new ParsedCommand.Choose(
        choose.number() != null
            ? converter.number(choose.number())
            : new Expression.Quoted(
                ExpressionConverter.unquote(choose.stop), converter.span(choose)));
  }

  private ParsedCommand put(NarcParser.PutCommandContext put) {
    return new ParsedCommand.Put(converter.name(put.inner), converter.name(put.outer));
  }

  private ParsedCommand move(NarcParser.MoveCommandContext move) {
    return new ParsedCommand.Move(converter.name(move.name()), position(move.position()));
  }

  private ParsedCommand say(NarcParser.SayCommandContext say) {
    return new ParsedCommand.Say(
        converter.name(say.speaker),
        converter.name(say.concept),
        converter.optionalName(say.listener));
  }

  private ParsedCommand answer(NarcParser.AnswerCommandContext answer) {
    return new ParsedCommand.Answer(
        converter.name(answer.name()), converter.expression(answer.expression()));
  }

  private ParsedCommand seed(NarcParser.SeedCommandContext seed) {
    String digits = (seed.DASH() == null ? "" : "-") + seed.NUMBER().getText();
    return new ParsedCommand.Seed(digits, ExpressionConverter.span(converter.line(), seed.stop));
  }

  private ParsedCommand mute(NarcParser.MuteCommandContext mute) {
    return new ParsedCommand.Mute(converter.name(mute.name()), mute.UNMUTE() == null);
  }

  private ParsedCommand point(NarcParser.PointCommandContext point) {
    return new ParsedCommand.Point(
        converter.name(point.own),
        converter.name(point.kind),
        position(point.position()),
        converter.optionalName(point.outer));
  }

  private ParsedCommand route(NarcParser.RouteCommandContext route) {
    return new ParsedCommand.Route(
        converter.name(route.name()), ExpressionConverter.map(route.position(), this::position));
  }

  private ParsedCommand assign(NarcParser.AssignCommandContext assign) {
    return new ParsedCommand.Assign(
        converter.name(assign.keeper), converter.name(assign.spot), converter.name(assign.seat));
  }

  private ParsedCommand slot(NarcParser.SlotCommandContext slot) {
    return new ParsedCommand.Slot(
        converter.name(slot.spot),
        converter.name(slot.own),
        converter.optionalNumber(slot.seat),
        position(slot.position()));
  }

  private ParsedCommand listen(NarcParser.ListenCommandContext listen) {
    return new ParsedCommand.Listen(converter.name(listen.who), converter.name(listen.state));
  }

  private ParsedCommand block(NarcParser.BlockCommandContext block) {
    return new ParsedCommand.Block(
        converter.name(block.one),
        converter.name(block.other),
        converter.optionalName(block.sense),
        block.UNBLOCK() == null);
  }

  private ParsedCommand busy(NarcParser.BusyCommandContext busy) {
    return new ParsedCommand.Busy(converter.name(busy.name()), busy.IDLE() == null);
  }

  private ParsedCommand wants(NarcParser.WantsCommandContext wants) {
    return new ParsedCommand.Wants(
        converter.name(wants.who),
        converter.optionalName(wants.what),
        converter.optionalName(wants.target));
  }

  private ParsedCommand start(NarcParser.DoCommandContext start) {
    return new ParsedCommand.Do(
        converter.name(start.who),
        converter.name(start.what),
        converter.name(start.target),
        converter.optionalName(start.third));
  }

  private ParsedCommand talk(NarcParser.TalkCommandContext talk) {
    return new ParsedCommand.Talk(converter.name(talk.who), converter.name(talk.what));
  }

  private ParsedCommand.Position position(NarcParser.PositionContext tree) {
    return new ParsedCommand.Position(
        converter.number(tree.x), converter.number(tree.y), converter.optionalNumber(tree.height));
  }

  /** A file's name is the rest of the line as typed. Quotes around it are dropped. */
  private static String fileName(NarcParser.FileNameContext tree) {
    String text = ExpressionConverter.text(tree.start, tree.stop).strip();
    return tree.start == tree.stop && tree.start.getType() == NarcLexer.STRING
        ? text.substring(1, text.length() - 1)
        : text;
  }
}
