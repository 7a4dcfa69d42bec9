package dev.narc.cli.repl;

import dev.narc.compiler.command.CommandCompiler;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.syntax.Legibility;
import dev.narc.driver.Command;
import dev.narc.driver.Driver;
import dev.narc.driver.OutputLine;
import dev.narc.runtime.LoadException;
import dev.narc.runtime.core.table.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One world, and the commands that have been given to it. */
public final class Session {
  private final Driver driver;
  private final Workspace workspace;
  private final Languages languages;
  private String language = Languages.SOURCE;
  private CommandCompiler compiler;

  /** What a command printed. Each of its own errors is among the outputs too. */
  record Result(List<OutputLine> outputs, List<Diagnostic> diagnostics) {
    Result then(Result next) {
      return new Result(
          Stream.concat(outputs.stream(), next.outputs.stream()).toList(),
          Stream.concat(diagnostics.stream(), next.diagnostics.stream()).toList());
    }

    boolean failed() {
      return outputs.stream().anyMatch(output -> output.kind() == OutputLine.Kind.ERROR);
    }
  }

  public Session(Layout layout, long seed, Workspace workspace, Languages languages) {
    this.languages = languages;
    this.driver = new Driver(layout, seed);
    this.workspace = workspace;
    this.compiler = newCompiler();
  }

  Layout layout() {
    return driver.layout();
  }

  CommandCompiler compiler() {
    return compiler;
  }

  /** Returns what the world says to {@code start}. */
  List<OutputLine> begin() {
    return driver.drainEvents();
  }

  /** Reloads an edited project ahead of a command that does not. If it cannot, no command fails. */
  Optional<Result> refresh(String command) {
    boolean reloads = command.replace(">", "").strip().equalsIgnoreCase("reload");
    return !reloads && workspace.hasChanged() ? Optional.of(reload(false)) : Optional.empty();
  }

  Result run(SourceLine line) {
    Diagnostics diagnostics = new Diagnostics();
    Optional<Command> command = compiler.compile(line, diagnostics);
    if (command.orElse(null) instanceof Command.Reload) {
      return reload(true);
    } else if (command.orElse(null) instanceof Command.Language wanted) {
      return speak(wanted.code(), true);
    }
    return result(command.map(this::run).orElse(List.of()), diagnostics);
  }

  /** Runs a line that was typed or piped in, and so belongs to no file. */
  Result run(byte[] typed, int number) {
    SourceFile input = new SourceFile("<input>", "<input>", typed);
    SourceLine line = input.firstLine();
    Diagnostics diagnostics = new Diagnostics();
    return Legibility.check(input, diagnostics)
        ? run(new SourceLine(input, number, line.start(), line.end()))
        : result(List.of(), diagnostics);
  }

  private List<OutputLine> run(Command command) {
    try {
      if (command instanceof Command.Save save) {
        workspace.write(save.file(), driver.save());
        return List.of(OutputLine.note("saved " + save.file()));
      }
      List<OutputLine> outputs =
          command instanceof Command.Load load ? load(load.file()) : driver.run(command);
      if (command instanceof Command.Remove) {
        compiler = newCompiler();
      }
      return outputs;
    } catch (Workspace.Refusal refusal) {
      return List.of(OutputLine.error(String.valueOf(refusal.getMessage())));
    }
  }

  private List<OutputLine> load(String file) {
    try {
      return adopted("loaded " + file, driver.load(workspace.read(file)));
    } catch (LoadException e) {
      throw new Workspace.Refusal("cannot load " + file + ": " + e.getMessage());
    }
  }

  private Result speak(String code, boolean asked) {
    List<Diagnostic> diagnostics = List.of();
    String trouble = "the translation has errors";
    try {
      Languages.Packs serving = languages.open(code);
      diagnostics = serving.diagnostics();
      if (!serving.hasErrors()) {
        language = code;
        return new Result(driver.speak(code, serving.packs()), diagnostics);
      }
    } catch (Workspace.Refusal refusal) {
      trouble = String.valueOf(refusal.getMessage());
    }
    return new Result(
        List.of(asked ? OutputLine.error(trouble) : OutputLine.note(trouble)), diagnostics);
  }

  private Result reload(boolean asked) {
    List<Diagnostic> diagnostics = List.of();
    String trouble = "the source has errors";
    try {
      Workspace.Build build = workspace.rebuild();
      diagnostics = build.diagnostics();
      if (build.layout().isPresent()) {
        Result reloaded =
            new Result(adopted("reloaded", driver.reload(build.layout().get())), diagnostics);
        return language.equals(Languages.SOURCE) ? reloaded : reloaded.then(speak(language, asked));
      }
    } catch (Workspace.Refusal refusal) {
      trouble = String.valueOf(refusal.getMessage());
    }
    OutputLine unchanged = OutputLine.note("not reloaded, so the world is as it was");
    return new Result(
        List.of(asked ? OutputLine.error(trouble) : OutputLine.note(trouble), unchanged),
        diagnostics);
  }

  private List<OutputLine> adopted(String note, List<OutputLine> printed) {
    compiler = newCompiler();
    List<OutputLine> outputs = new ArrayList<>(List.of(OutputLine.note(note)));
    outputs.addAll(printed);
    return outputs;
  }

  private CommandCompiler newCompiler() {
    return new CommandCompiler(driver.layout(), driver.knownNames());
  }

  private static Result result(List<OutputLine> printed, Diagnostics diagnostics) {
    List<Diagnostic> reported = diagnostics.sorted();
    List<OutputLine> outputs = new ArrayList<>(printed);
    reported.stream()
        .filter(Diagnostic::isError)
        .forEach(error -> outputs.add(OutputLine.error(error.message())));
    return new Result(outputs, reported);
  }
}
