package dev.narc.cli.repl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.cli.console.Console;
import dev.narc.cli.console.TextReport;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;

/** The REPL when its input is not a terminal: it prints a transcript. */
public final class PipedRepl {
  private PipedRepl() {}

  /** Returns whether every command succeeded. */
  public static boolean run(Session session, List<String> opening, Console console)
      throws IOException {
    print(new Session.Result(session.begin(), List.of()), console);

    boolean succeeded = true;
    for (String command : opening) {
      console.println(command);
      Session.Result result = session.run(command.getBytes(UTF_8), 0);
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
      String line = Transcript.trim(new String(bytes, UTF_8));
      if (Help.isQuit(line)) {
        break;
      } else if (Help.isAskedFor(line)) {
        console.tell(Help.TEXT);
      } else if (Transcript.isRemark(line)) {
        console.println(line);
      } else {
        console.println(Transcript.isCommand(line) ? line : "> " + line);
        session.refresh(line).ifPresent(reloaded -> print(reloaded, console));
        Session.Result result = session.run(bytes, number);
        print(result, console);
        succeeded &= !result.failed();
      }
    }
    return succeeded;
  }

  private static void print(Session.Result result, Console console) {
    result.outputs().forEach(output -> console.println(Transcript.written(output)));
    TextReport.print(result.diagnostics(), console);
  }
}
