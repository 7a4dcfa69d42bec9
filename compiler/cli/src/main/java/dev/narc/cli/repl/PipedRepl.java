package dev.narc.cli.repl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.cli.console.Console;
import dev.narc.cli.console.TextReport;
import dev.narc.compiler.session.HelpAndQuit;
import dev.narc.compiler.session.ReplSession;
import dev.narc.compiler.session.TranscriptSyntax;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;

/** The REPL when its input is not a terminal: it prints a transcript. */
public final class PipedRepl {
  private PipedRepl() {}

  /** Returns whether every command succeeded. */
  public static boolean run(ReplSession session, List<String> opening, Console console)
      throws IOException {
    print(new ReplSession.Result(session.begin(), List.of()), console);

    boolean succeeded = true;
    for (String command : opening) {
      console.println(command);
      ReplSession.Result result = session.run(command.getBytes(UTF_8), 0);
      print(result, console);
      succeeded &= !result.failed();
    }
    console.out().flush();
    // Latin-1 passes bytes through, so that the session can refuse those that are not UTF-8.
    BufferedReader in = new BufferedReader(new InputStreamReader(console.in(), ISO_8859_1));
    int number = 0;
    for (String raw; (raw = in.readLine()) != null; console.out().flush()) {
      number++;
      byte[] bytes = raw.getBytes(ISO_8859_1);
      String line = TranscriptSyntax.trim(new String(bytes, UTF_8));
      if (HelpAndQuit.isQuit(line)) {
        break;
      } else if (HelpAndQuit.isAskedFor(line)) {
        console.tell(HelpAndQuit.TEXT);
      } else if (TranscriptSyntax.isBlankOrComment(line)) {
        console.println(line);
      } else {
        console.println(TranscriptSyntax.isCommand(line) ? line : "> " + line);
        session.refresh(line).ifPresent(reloaded -> print(reloaded, console));
        ReplSession.Result result = session.run(bytes, number);
        print(result, console);
        succeeded &= !result.failed();
      }
    }
    return succeeded;
  }

  private static void print(ReplSession.Result result, Console console) {
    result.outputs().forEach(output -> console.println(TranscriptSyntax.written(output)));
    TextReport.print(result.diagnostics(), console);
  }
}
