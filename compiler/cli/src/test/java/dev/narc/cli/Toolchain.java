package dev.narc.cli;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A real compiler, with a game that prints some constants. */
enum Toolchain {
  JAVAC(
      "java",
      "Names.java",
      "Game.java",
      "class Game { public static void main(String[] a) { var out = new java.io.PrintStream("
          + "System.out, true, java.nio.charset.StandardCharsets.UTF_8); %s } }",
      "switch (\"\") { case %1$s -> {} default -> out.println(%1$s); }",
      "javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -Xlint:all -Werror Names.java Game.java",
      "java -cp . Game"),
  GCC(
      "c",
      "names.h",
      "game.c",
      "#include <stdio.h>\n#include \"names.h\"\n#include \"names.h\"\nint main(void) { %s }\n",
      "puts(%s);",
      "gcc -std=c11 -pedantic -Wall -Wextra -Werror game.c -o game",
      "./game"),
  GXX(
      "c",
      "names.h",
      "game.cpp",
      "#include <cstdio>\n#include \"names.h\"\nint main() { %s }\n",
      "std::puts(%s);",
      "g++ -std=c++17 -pedantic -Wall -Wextra -Werror game.cpp -o game",
      "./game"),
  MCS(
      "cs",
      "Names.cs",
      "Game.cs",
      "class Game { static void Main(string[] a) { "
          + "System.Console.OutputEncoding = new System.Text.UTF8Encoding(false); %s } }",
      "switch (a.ToString()) { case %1$s: break; default: System.Console.WriteLine(%1$s); break; }",
      "mcs -codepage:utf8 -warnaserror Game.cs Names.cs",
      "mono Game.exe"),
  TSC(
      "ts",
      "names.ts",
      "game.ts",
      "import * as Names from './names'; declare const console: { log(text: string): void }; %s",
      "console.log(%s);",
      "tsc --strict --skipLibCheck --lib es5 --target es2020 --module commonjs game.ts",
      "node game.js");

  final String target;
  final String namesFile;
  private final String gameFile;
  private final String game;
  private final String print;
  private final String compile;
  private final String run;

  Toolchain(
      String target,
      String namesFile,
      String gameFile,
      String game,
      String print,
      String compile,
      String run) {
    this.target = target;
    this.namesFile = namesFile;
    this.gameFile = gameFile;
    this.game = game;
    this.print = print;
    this.compile = compile;
    this.run = run;
  }

  /** Builds a game that uses constants such as {@code Signals.HURT}, or skips the test. */
  Run build(Path folder, List<String> constants) throws IOException, InterruptedException {
    String body =
        constants.stream().map(each -> print.formatted(spelled(each))).collect(joining("\n"));
    Files.writeString(folder.resolve(gameFile), game.formatted(body));
    return execute(folder, compile);
  }

  Run play(Path folder) throws IOException, InterruptedException {
    return execute(folder, run);
  }

  private String spelled(String constant) {
    if (!target.equals("c")) {
      return "Names." + constant;
    }
    String[] parts = constant.split("s\\.", 2);
    return "NAMES_" + parts[0].toUpperCase(Locale.ROOT) + "_" + parts[1];
  }

  private Run execute(Path folder, String line) throws IOException, InterruptedException {
    String[] command = line.split(" ", -1);
    command[0] = locate(folder, command[0]).toString();
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      if (!process.waitFor(5, TimeUnit.MINUTES)) {
        throw new AssertionError(line + " did not finish");
      }
      return new Run(process.exitValue(), Files.readString(log), "");
    } finally {
      process.destroyForcibly();
    }
  }

  private Path locate(Path folder, String program) {
    if (this == JAVAC) {
      return Path.of(System.getProperty("java.home"), "bin", program);
    }
    List<Path> found =
        Stream.concat(
                Stream.of(folder),
                Stream.of(System.getenv("PATH").split(File.pathSeparator, -1)).map(Path::of))
            .map(each -> each.resolve(program))
            .filter(Files::isExecutable)
            .toList();
    assumeTrue(!found.isEmpty(), program + " is not on the PATH");
    return found.get(0);
  }
}
