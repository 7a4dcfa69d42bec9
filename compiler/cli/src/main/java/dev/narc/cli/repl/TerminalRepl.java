package dev.narc.cli.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.cli.console.Colour;
import dev.narc.cli.console.Console;
import dev.narc.cli.console.TextReport;
import dev.narc.compiler.session.HelpAndQuit;
import dev.narc.compiler.session.ReplSession;
import dev.narc.driver.OutputLine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The REPL at a terminal, with editing, history, completion and colour. */
public final class TerminalRepl {
  private final ReplSession session;
  private final Terminal terminal;
  private final boolean coloured;

  private TerminalRepl(ReplSession session, Terminal terminal, boolean coloured) {
    this.session = session;
    this.terminal = terminal;
    this.coloured = coloured;
  }

  public static void run(
      ReplSession session, Console console, String greeting, List<String> opening)
      throws IOException {
    try (Terminal terminal = TerminalBuilder.builder().encoding(UTF_8).dumb(true).build()) {
      new TerminalRepl(session, terminal, console.outIsColoured()).readCommands(greeting, opening);
    }
  }

  private void readCommands(String greeting, List<String> opening) {
    LineReader reader = reader();
    println(Colour.FAINT.paint(greeting, coloured));
    session.begin().forEach(output -> println(painted(output)));
    for (String command : opening) {
      println(command);
      show(session.run(command.getBytes(UTF_8), 0));
    }
    for (int number = 1; ; number++) {
      String line;
      try {
        line = reader.readLine(Colour.HINT.paint("> ", coloured)).strip();
      } catch (UserInterruptException e) {
        continue;
      } catch (EndOfFileException e) {
        return;
      }
      if (HelpAndQuit.isQuit(line)) {
        return;
      } else if (HelpAndQuit.isAskedFor(line)) {
        println(HelpAndQuit.TEXT);
      } else {
        session.refresh(line).ifPresent(this::show);
        show(session.run(line.getBytes(UTF_8), number));
      }
    }
  }

  private LineReader reader() {
    return LineReaderBuilder.builder()
        .terminal(terminal)
        .parser(new DefaultParser().escapeChars(null).quoteChars(new char[0]))
        .completer(new Completions(session))
        .variable(
            LineReader.HISTORY_FILE, Path.of(System.getProperty("user.home"), ".narc_history"))
        .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
        .option(LineReader.Option.CASE_INSENSITIVE, true)
        .option(LineReader.Option.INSERT_TAB, false)
        .build();
  }

  private void show(ReplSession.Result result) {
    new TextReport(coloured).render(result.diagnostics()).forEach(this::println);
    for (OutputLine output : result.outputs()) {
      if (output.kind() != OutputLine.Kind.ERROR || result.diagnostics().isEmpty()) {
        println(painted(output));
      }
    }
  }

  private String painted(OutputLine output) {
    String text = output.text();
    return switch (output.kind()) {
      case SPEECH -> {
        int name = text.indexOf(':') + 1;
        yield Colour.STRONG.paint(text.substring(0, name), coloured) + text.substring(name);
      }
      case VALUE -> text;
      case NOTE -> colourOfNote(text).paint(text, coloured);
      case ERROR -> Colour.ERROR.paint(text, coloured);
    };
  }

  /** A menu waits for an answer, so it stands out from the notes that can be passed over. */
  static Colour colourOfNote(String note) {
    if (note.startsWith("(choose: ") || note.startsWith("(choose within ")) {
      return Colour.HINT;
    }
    return note.startsWith("(+ ") ? Colour.GOOD : Colour.FAINT;
  }

  private void println(String line) {
    terminal.writer().println(line);
    terminal.flush();
  }
}
