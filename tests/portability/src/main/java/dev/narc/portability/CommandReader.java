package dev.narc.portability;

import dev.narc.driver.Command;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.core.table.Texts;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a command, which was written as its record's name and then each component in turn. */
record CommandReader(Decoder in, Declarations names) {
  Command read() {
    String kind = in.string();
    return switch (kind) {
      case "Actor" ->
          new Command.Actor(
              text(),
              optional(),
              optional(),
              texts(),
              in.list(unused -> new SocialTies.Taste(text(), text(), in.flag())));
      case "Place" -> new Command.Place(text(), optional(), texts());
      case "Put" -> new Command.Put(text(), text());
      case "Move" -> new Command.Move(text(), position());
      case "Point" -> new Command.Point(text(), text(), position(), optional());
      case "Route" -> new Command.Route(text(), in.list(unused -> position()));
      case "Assign" -> new Command.Assign(text(), text(), text());
      case "Slot" -> new Command.Slot(text(), text(), whole(), position());
      case "Listen" -> new Command.Listen(text(), in.flag());
      case "Block" -> new Command.Block(text(), text(), in.flag(), in.flag(), in.flag());
      case "Busy" -> new Command.Busy(text(), in.flag());
      case "Remove" -> new Command.Remove(text());
      case "Chart" -> new Command.Chart();
      case "Say" -> new Command.Say(text(), whole(), optional());
      case "Why" -> new Command.Why();
      case "Print" -> new Command.Print(fragment());
      case "Show" -> new Command.Show(text());
      case "Skip" -> new Command.Skip(in.fixed(8));
      case "Wait" -> new Command.Wait(in.fixed(8));
      case "WaitForQuiet" -> new Command.WaitForQuiet();
      case "Mute" -> new Command.Mute(text(), in.flag());
      case "Save" -> new Command.Save(text());
      case "Load" -> new Command.Load(text());
      case "Reload" -> new Command.Reload();
      case "Language" -> new Command.Language(text());
      case "Answer" -> new Command.Answer(whole(), fragment());
      case "Seed" -> new Command.Seed(in.fixed(8));
      case "Act" -> new Command.Act(fragment());
      case "Wants" -> new Command.Wants(text(), optional(), optional());
      case "Do" -> new Command.Do(text(), text(), text(), optional());
      case "Reply" -> new Command.Reply(whole());
      case "Talk" -> new Command.Talk(text(), text());
      case "Pick" -> new Command.Pick(in.list(unused -> whole()));
      case "Look" -> new Command.Look(in.flag());
      case "Choose" -> new Command.Choose(whole(), optional());
      case "Dismiss" -> new Command.Dismiss();
      case "Peek" -> new Command.Peek(text(), text(), optional(), optionalFragment());
      default -> throw new IllegalArgumentException("there is no command called " + kind);
    };
  }

  private Command.Fragment fragment() {
    return Objects.requireNonNull(optionalFragment());
  }

  private Command.@Nullable Fragment optionalFragment() {
    if (!in.flag()) {
      return null;
    }
    List<Code.Node> nodes =
        in.list(node -> new Code.Node(in.choice(Op.values()), in.list(unused -> whole())));
    Code code =
        new Code(nodes, in.list(Decoder::number), Texts.of(texts()), List.of(), List.of(), names);
    return new Command.Fragment(code, whole());
  }

  /** The height is read by its bits, since a decoder refuses the NaN that stands for none. */
  private Position position() {
    return new Position(in.number(), in.number(), Double.longBitsToDouble(in.fixed(8)));
  }

  private int whole() {
    return (int) in.fixed(8);
  }

  private @Nullable String optional() {
    return in.flag() ? in.string() : null;
  }

  private String text() {
    return Objects.requireNonNull(optional());
  }

  private List<String> texts() {
    return in.list(unused -> text());
  }
}
