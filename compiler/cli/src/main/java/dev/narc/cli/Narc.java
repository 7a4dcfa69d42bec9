package dev.narc.cli;

import dev.narc.cli.command.Subcommands;
import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.runtime.core.table.Layout;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The root command. It turns every way of failing into a message and an exit code. */
@Command(
    name = "narc",
    description = "Decides what a game's characters say.",
    synopsisSubcommandLabel = "COMMAND",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    scope = ScopeType.INHERIT,
    versionProvider = Narc.Version.class,
    footerHeading = "%nExamples:%n",
    footer = {
      "  narc say samples/town hello --as sailor,gloomy -n 5",
      "  narc repl samples/town",
      "",
      "A project is a folder of .txt files, or one such file. narc exits with 0 on",
      "success, 1 if the content is at fault, and 2 for wrong usage or a file that",
      "cannot be read or written."
    })
public final class Narc {
  private Narc() {}

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Narc.class.getPackage().getImplementationVersion();
      return new String[] {
        "narc "
            + Objects.requireNonNullElse(version, "unreleased")
            + ", table format "
            + Layout.VERSION
      };
    }
  }

  /** Runs a command line, and returns its exit code. */
  public static int run(Console console, String... arguments) {
    int exitCode;
    try {
      exitCode = execute(console, arguments);
    } catch (OutOfMemoryError e) {
      exitCode =
          fail(
              console,
              new CommandFailure(CommandFailure.USAGE, "out of memory; give Java more with -Xmx"));
    } catch (RuntimeException | Error e) {
      exitCode = fail(console, e);
    }
    if (console.out().checkError() && exitCode == 0) {
      exitCode =
          fail(
              console, new CommandFailure(CommandFailure.USAGE, "cannot write to standard output"));
    }
    console.err().flush();
    return exitCode;
  }

  private static int execute(Console console, String... arguments) {
    if (Stream.of(arguments).anyMatch(argument -> argument.contains("\uFFFD"))) {
      String message = "Java lost some letters of an argument; set LC_ALL to a UTF-8 locale";
      return fail(console, new CommandFailure(CommandFailure.USAGE, message));
    }
    CommandLine root = new CommandLine(new Narc());
    Subcommands.addTo(root, console, arguments.length == 0 ? "" : arguments[0]);
    return root.setOut(console.out())
        .setErr(console.err())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(console.outIsColoured() ? Ansi.ON : Ansi.OFF))
        .setParameterExceptionHandler((misuse, unused) -> misused(console, misuse))
        .setExecutionExceptionHandler((thrown, line, parsed) -> fail(console, thrown))
        .execute(arguments);
  }

  private static int misused(Console console, ParameterException misuse) {
    CommandLine command = misuse.getCommandLine();
    if (command.getParent() == null && !(misuse instanceof UnmatchedArgumentException)) {
      command.usage(console.err(), Ansi.OFF);
      return CommandFailure.USAGE;
    }
    boolean stray =
        misuse instanceof UnmatchedArgumentException unmatched
            && !unmatched.getUnmatched().isEmpty();
    console.tell(
        "narc: "
            + (stray ? stray(command, (UnmatchedArgumentException) misuse) : misuse.getMessage()));
    console.tell("Try `" + command.getCommandSpec().qualifiedName() + " --help`.");
    return CommandFailure.USAGE;
  }

  private static String stray(CommandLine command, UnmatchedArgumentException misuse) {
    String word = misuse.getUnmatched().get(0);
    Set<String> known =
        word.startsWith("-")
            ? command.getCommandSpec().optionsMap().keySet()
            : command.getSubcommands().keySet();
    String advice =
        known.isEmpty()
            ? "; a list needs commas and no spaces, and a name with spaces needs quotes"
            : Spelling.suggestion(word, known);
    return "did not expect `" + word + "`" + advice;
  }

  private static int fail(Console console, Throwable thrown) {
    if (thrown instanceof CommandFailure failure) {
      console.tell("narc: " + failure.getMessage());
      return failure.exitCode;
    }
    console.tell("narc: this is a bug in narc, and not your mistake: " + thrown);
    if (System.getenv("NARC_TRACE") != null) {
      thrown.printStackTrace(console.err());
    }
    return CommandFailure.USAGE;
  }
}
