package dev.narc.portability;

import dev.narc.compiler.command.CommandCompiler;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.session.TranscriptSyntax;
import dev.narc.compiler.source.SourceFile;
import dev.narc.driver.Command;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.format.Container;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.languages.PackFile;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A transcript as {@link Replayer} takes it, and what that prints on the JVM. */
record RecordedTranscript(String name, String base64, List<String> printed) {
  /** Records a transcript, given its project's tables and then its packs. */
  static RecordedTranscript of(Path transcript, List<Path> files) throws IOException {
    List<byte[]> contents = new ArrayList<>();
    for (Path file : files) {
      contents.add(Files.readAllBytes(file));
    }
    Layout layout = TableFile.read(contents.get(0));
    List<byte[]> packs = contents.subList(1, contents.size());
    Replayer replayer = new Replayer(layout, packs.stream().map(PackFile::read).toList());

    // What a command may name depends on those before it, so each is run before the next is
    // compiled.
    List<Command> commands = new ArrayList<>();
    for (String typed : TranscriptSyntax.commands(Files.readString(transcript))) {
      new CommandCompiler(layout, replayer.driver.knownNames())
          .compile(SourceFile.of("", typed).firstLine(), new Diagnostics())
          .ifPresent(
              command -> {
                commands.add(command);
                replayer.run(command);
              });
    }

    Encoder out = new Encoder();
    writeFile(contents.get(0), out);
    out.list(packs, RecordedTranscript::writeFile);
    out.list(
        commands,
        (command, unused) -> write(command, out.string(command.getClass().getSimpleName())));
    byte[] bytes = Replayer.RECORDING.write(List.of(new Container.Section(0, true, out)));
    return new RecordedTranscript(
        TestProjects.ROOT.relativize(transcript).toString(),
        Base64.getEncoder().encodeToString(bytes),
        replayer.printed());
  }

  private static void writeFile(byte[] bytes, Encoder out) {
    out.natural(bytes.length).raw(bytes, bytes.length);
  }

  private static void write(Object value, Encoder out) {
    if (value == null) {
      out.flag(false);
    } else if (value instanceof String text) {
      out.flag(true).string(text);
    } else if (value instanceof Boolean truth) {
      out.flag(truth);
    } else if (value instanceof Double number) {
      out.number(number);
    } else if (value instanceof Number whole) {
      out.fixed(whole.longValue(), 8);
    } else if (value instanceof Op op) {
      out.choice(op);
    } else if (value instanceof List<?> items) {
      out.list(items, RecordedTranscript::write);
    } else if (value instanceof Command.Fragment fragment) {
      write(fragment.code(), out.flag(true));
      write(fragment.node(), out);
    } else if (value instanceof Code code) {
      write(IntStream.range(0, code.size()).mapToObj(node -> node(code, node)).toList(), out);
      write(DoubleStream.of((double[]) field(code, "numbers")).boxed().toList(), out);
      write(IntStream.range(0, code.strings().size()).mapToObj(code.strings()::get).toList(), out);
    } else {
      for (RecordComponent component : value.getClass().getRecordComponents()) {
        write(field(value, component.getName()), out);
      }
    }
  }

  private static Code.Node node(Code code, int node) {
    return new Code.Node(
        code.op(node),
        IntStream.range(0, code.operandCount(node)).mapToObj(i -> code.operand(node, i)).toList());
  }

  private static Object field(Object owner, String name) {
    try {
      Field field = owner.getClass().getDeclaredField(name);
      field.setAccessible(true);
      return field.get(owner);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }
}
