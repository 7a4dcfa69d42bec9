package dev.narc.cli.command;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.files.FileKind;
import dev.narc.cli.files.OutputFile;
import dev.narc.cli.project.ProjectLoader;
import dev.narc.formats.constants.QualifiedClassName;
import dev.narc.formats.constants.TargetLanguage;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "names",
    description = "Write a constant for each name, so that a rename breaks the game's build.",
    footer = {
      "  narc export names dialogue --as ts -o src/names.ts",
      "  narc export names dialogue --as java --class game.Names -o game/Names.java"
    })
final class ExportNamesCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "SRC", description = ProjectLoader.SOURCE)
  private Path source;

  @Option(
      names = "--as",
      paramLabel = "java|ts|c|cs",
      required = true,
      description = "The language of the game.")
  private TargetLanguage target;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The file to write, unless it is up to date. The default is standard output.")
  private @Nullable Path output;

  @Option(
      names = "--class",
      paramLabel = "NAME",
      description =
          "The class, with any package or namespace; in C, the prefix. The default is Names, or a Java file's own name.")
  private @Nullable String className;

  @Mixin private AllowOption allow;

  ExportNamesCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    QualifiedClassName qualifiedName = qualifiedName();
    byte[] code =
        target.write(ProjectLoader.checked(source, allow.faults(), console), qualifiedName);
    if (output == null) {
      console.out().print(new String(code, US_ASCII));
    } else if (!OutputFile.holds(output, code)) {
      // A build tool that saw a newer file would compile the whole game again.
      OutputFile.claim(output, FileKind.NAMES).write(code);
    }
    return 0;
  }

  private QualifiedClassName qualifiedName() {
    String stem = javaFileStem();
    String text = className != null ? className : Objects.requireNonNullElse(stem, "Names");
    String invalid =
        "cannot call the class `" + text + "`; try one such as `Names` or `com.example.Names`";
    QualifiedClassName qualifiedName =
        QualifiedClassName.parse(text)
            .orElseThrow(() -> new CommandFailure(CommandFailure.USAGE, invalid));
    if (stem != null && !stem.equals(qualifiedName.name())) {
      throw new CommandFailure(
          CommandFailure.USAGE,
          "Java wants `" + text + "` in " + qualifiedName.name() + ".java, not in " + output);
    }
    return qualifiedName;
  }

  private @Nullable String javaFileStem() {
    String name = output == null ? "" : String.valueOf(output.getFileName());
    return target == TargetLanguage.JAVA && name.endsWith(".java")
        ? name.substring(0, name.lastIndexOf('.'))
        : null;
  }
}
