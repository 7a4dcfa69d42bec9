package dev.narc.playground;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.session.HelpAndQuit;
import dev.narc.compiler.session.PackSource;
import dev.narc.compiler.session.ReplSession;
import dev.narc.compiler.session.TranscriptSyntax;
import dev.narc.compiler.session.Workspace;
import dev.narc.driver.Command;
import dev.narc.driver.Driver;
import dev.narc.runtime.core.table.Layout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A session of the REPL, with all that it does gathered into reports for the page. */
final class PlayedWorld {
  private final OutputJson output = new OutputJson();
  private final Driver driver;
  private final ReplSession session;

  /** What the reports so far have said of each part of the world. */
  private final Map<String, Object> reported = new HashMap<>();

  /** Whether more than time has passed since the last report. */
  private boolean namesMayDiffer = true;

  PlayedWorld(Layout layout, int seed, Workspace workspace) {
    driver = new Driver(layout, seed, output);
    session = new ReplSession(driver, workspace, PlayedWorld::translation);
    output.add(session.begin());
  }

  private static PackSource.Packs translation(String code) {
    if (!code.equals(PackSource.SOURCE)) {
      throw new Workspace.Refusal("the playground has no translations; `narc repl` speaks them");
    }
    return new PackSource.Packs(List.of(), List.of());
  }

  void refresh() {
    refreshBefore("");
  }

  private void refreshBefore(String command) {
    namesMayDiffer = true;
    // The page has a place of its own to say that an edit is in, which nearly each word would say.
    session
        .refresh(command)
        .ifPresent(
            result ->
                output.add(
                    result.outputs().stream()
                        .filter(line -> !line.equals(ReplSession.RELOADED))
                        .toList()));
  }

  void run(String typed) {
    String command = TranscriptSyntax.trim(typed);
    refreshBefore(command);
    output.add("command", TranscriptSyntax.isCommand(command) ? command : "> " + command);
    if (HelpAndQuit.isAskedFor(command)) {
      output.add("help", HelpAndQuit.COMMANDS);
      return;
    }
    ReplSession.Result result = session.run(command.getBytes(UTF_8), 1);
    output.add(result.outputs());
    result.diagnostics().forEach(each -> output.add("hint", each.advice().text()));
  }

  void pass(int millis) {
    output.add(driver.run(new Command.Wait(millis)));
  }

  /** Returns what has been printed, the time, and each part of the world that has changed. */
  Map<String, Object> takeReport() {
    Map<String, Object> report = new HashMap<>();
    report.put("output", output.take());
    report.put("now", driver.now());
    putIfChanged("cast", WorldJson.cast(driver.parts().state()), report);
    putIfChanged("prompts", WorldJson.prompts(driver.prompts()), report);
    if (namesMayDiffer) {
      putIfChanged("names", WorldJson.names(driver.layout()), report);
      namesMayDiffer = false;
    }
    return report;
  }

  private void putIfChanged(String part, Object value, Map<String, Object> report) {
    if (!value.equals(reported.put(part, value))) {
      report.put(part, value);
    }
  }
}
