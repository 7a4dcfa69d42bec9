package dev.narc.compiler.session;

import dev.narc.compiler.command.CommandCompiler;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.syntax.SourceBytesChecker;
import dev.narc.driver.Command;
import dev.narc.driver.Driver;
import dev.narc.driver.OutputLine;
import dev.narc.runtime.Event;
import dev.narc.runtime.LoadException;
import dev.narc.runtime.Reply;
import dev.narc.runtime.core.table.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One world, and the commands that have been given to it. */
public final class ReplSession {
  /** What a reload prints first. */
  public static final OutputLine RELOADED = OutputLine.note("reloaded");

  private final Driver driver;
  private final Workspace workspace;
  private final PackSource languages;
  private String language = PackSource.SOURCE;
  private CommandCompiler compiler;

  /** Whether an edit changed the open menu after the command under way was typed. */
  private boolean menuHasChanged;

  /** What a command printed. Each of its own errors is among the outputs too. */
  public record Result(List<OutputLine> outputs, List<Diagnostic> diagnostics) {
    Result then(Result next) {
      return new Result(
          Stream.concat(outputs.stream(), next.outputs.stream()).toList(),
          Stream.concat(diagnostics.stream(), next.diagnostics.stream()).toList());
    }

    public boolean failed() {
      return outputs.stream().anyMatch(output -> output.kind() == OutputLine.Kind.ERROR);
    }
  }

  public ReplSession(Layout layout, long seed, Workspace workspace, PackSource languages) {
    this(new Driver(layout, seed), workspace, languages);
  }

  public ReplSession(Driver driver, Workspace workspace, PackSource languages) {
    this.languages = languages;
    this.driver = driver;
    this.workspace = workspace;
    this.compiler = newCompiler();
  }

  public Layout layout() {
    return driver.layout();
  }

  /** Returns the menu and the other questions that wait for the player. */
  public List<Event> prompts() {
    return driver.prompts();
  }

  public CommandCompiler compiler() {
    return compiler;
  }

  /** Returns what the world says to {@code start}. */
  public List<OutputLine> begin() {
    return driver.drainEvents();
  }

  /** Reloads an edited project ahead of a command that does not. If it cannot, no command fails. */
  public Optional<Result> refresh(String command) {
    boolean reloads = command.replace(">", "").strip().equalsIgnoreCase("reload");
    List<String> before = menuLabels();
    Optional<Result> reloaded =
        !reloads && workspace.hasChanged() ? Optional.of(reload(false)) : Optional.empty();
    menuHasChanged = !menuLabels().equals(before);
    return reloaded;
  }

  private List<String> menuLabels() {
    return prompts().stream()
        .filter(prompt -> prompt.kind() == Event.Kind.MENU_OFFERED)
        .flatMap(menu -> menu.replies().stream())
        .map(Reply::label)
        .toList();
  }

  public Result run(SourceLine line) {
    Diagnostics diagnostics = new Diagnostics();
    try {
      return compiler
          .compile(line, diagnostics)
          .map(command -> run(command, diagnostics))
          .orElseGet(() -> result(List.of(), diagnostics));
    } catch (Workspace.Refusal refusal) {
      return result(List.of(OutputLine.error(String.valueOf(refusal.getMessage()))), diagnostics);
    }
  }

  /** Runs a line that was typed or piped in, and so belongs to no file. */
  public Result run(byte[] typed, int number) {
    SourceFile input = new SourceFile("<input>", "<input>", typed);
    SourceLine line = input.firstLine();
    Diagnostics diagnostics = new Diagnostics();
    return SourceBytesChecker.check(input, diagnostics)
        ? run(new SourceLine(input, number, line.start(), line.end()))
        : result(List.of(), diagnostics);
  }

  /**
   * The session carries out what needs files or changes the names in scope, and the driver the
   * rest.
   */
  private Result run(Command command, Diagnostics diagnostics) {
    return switch (command.kind()) {
      case RELOAD -> reload(true);
      case LANGUAGE -> speak(((Command.Language) command).code(), true);
      case SAVE -> result(save(((Command.Save) command).file()), diagnostics);
      case LOAD -> result(load(((Command.Load) command).file()), diagnostics);
      case REPLAY -> {
        List<OutputLine> outputs = workspace.replay(((Command.Replay) command).file(), driver);
        compiler = newCompiler();
        yield result(outputs, diagnostics);
      }
      case CHOOSE ->
          result(
              menuHasChanged && ((Command.Choose) command).text() == null
                  ? List.of(OutputLine.error("the menu has changed, so choose again"))
                  : driver.run(command),
              diagnostics);
      case REMOVE -> {
        List<OutputLine> outputs = driver.run(command);
        compiler = newCompiler();
        yield result(outputs, diagnostics);
      }
      case ACTOR,
          PLACE,
          PUT,
          MOVE,
          POINT,
          ROUTE,
          ASSIGN,
          SLOT,
          BUSY,
          LISTEN,
          BLOCK,
          CHART,
          SAY,
          WHY,
          PRINT,
          SHOW,
          WAIT,
          WAIT_FOR_QUIET,
          SKIP,
          MUTE,
          ANSWER,
          SEED,
          ACT,
          WANTS,
          DO,
          REPLY,
          DISMISS,
          PEEK,
          TALK,
          PICK,
          LOOK ->
          result(driver.run(command), diagnostics);
    };
  }

  private List<OutputLine> save(String file) {
    workspace.write(file, driver.save());
    return List.of(OutputLine.note("saved " + file));
  }

  private List<OutputLine> load(String file) {
    try {
      return afterReplacing(OutputLine.note("loaded " + file), driver.load(workspace.read(file)));
    } catch (LoadException e) {
      throw new Workspace.Refusal("cannot load " + file + ": " + e.getMessage());
    }
  }

  private Result speak(String code, boolean asked) {
    List<Diagnostic> diagnostics = List.of();
    String problem = "the translation has errors";
    try {
      PackSource.Packs serving = languages.open(code);
      diagnostics = serving.diagnostics();
      if (!serving.hasErrors()) {
        language = code;
        return new Result(driver.speak(code, serving.packs()), diagnostics);
      }
    } catch (Workspace.Refusal refusal) {
      problem = String.valueOf(refusal.getMessage());
    }
    return new Result(
        List.of(asked ? OutputLine.error(problem) : OutputLine.note(problem)), diagnostics);
  }

  private Result reload(boolean asked) {
    List<Diagnostic> diagnostics = List.of();
    String problem = "the source has errors";
    try {
      Workspace.Build build = workspace.rebuild();
      diagnostics = build.diagnostics();
      if (build.layout().isPresent()) {
        Result reloaded =
            new Result(afterReplacing(RELOADED, driver.reload(build.layout().get())), diagnostics);
        return language.equals(PackSource.SOURCE)
            ? reloaded
            : reloaded.then(speak(language, asked));
      }
    } catch (Workspace.Refusal refusal) {
      problem = String.valueOf(refusal.getMessage());
    }
    OutputLine unchanged = OutputLine.note("not reloaded, so the world is as it was");
    return new Result(
        List.of(asked ? OutputLine.error(problem) : OutputLine.note(problem), unchanged),
        diagnostics);
  }

  private List<OutputLine> afterReplacing(OutputLine note, List<OutputLine> printed) {
    compiler = newCompiler();
    List<OutputLine> outputs = new ArrayList<>(List.of(note));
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
