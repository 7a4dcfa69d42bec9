package dev.narc.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A built copy of narc: this checkout, or the earlier release that it is measured beside. The
 * benchmark's own programs always come from this checkout.
 *
 * @param folder where the files that are made for this build go
 */
record Build(Path root, Path folder) {
  private static final Path SOURCES = Path.of("tests/bench/src/main");

  static Build current(WorkloadFiles files) {
    return new Build(Path.of("").toAbsolutePath(), files.folder().resolve("current"));
  }

  /** Returns the copy at {@code NARC_EARLIER}, which the script {@code run} sets. */
  static Optional<Build> earlier(WorkloadFiles files) {
    return Optional.ofNullable(System.getenv("NARC_EARLIER"))
        .filter(root -> !root.equals("none"))
        .map(root -> new Build(Path.of(root).toAbsolutePath(), files.folder().resolve("earlier")));
  }

  /** Compiles a project of one file with this build's compiler, and returns the tables. */
  Path compile(String name, String source) throws IOException, InterruptedException {
    Path file = Files.writeString(Files.createDirectories(folder).resolve(name + ".txt"), source);
    Path tables = folder.resolve(name + ".narc");
    String jar = root.resolve("compiler/cli/target/narc.jar").toString();
    ResourceMeter.run(
        List.of(
            "java",
            "-XX:TieredStopAtLevel=1",
            "-jar",
            jar,
            "compile",
            file.toString(),
            "-o",
            tables.toString()));
    return tables;
  }

  /** Returns the command that runs a class of the benchmark on this build's runtime. */
  List<String> java(Class<?> main, int heapMegabytes) {
    return List.of(
        "java",
        "-XX:+UseSerialGC",
        "-XX:MarkSweepAlwaysCompactCount=1",
        "-Xms" + heapMegabytes + "m",
        "-Xmx" + heapMegabytes + "m",
        "-XX:+AlwaysPreTouch",
        "-XX:+ExitOnOutOfMemoryError",
        FrameClock.JVM_OPTION,
        "-cp",
        root.resolve("runtime/core/target/classes")
            + File.pathSeparator
            + "tests/bench/target/classes",
        main.getName());
  }

  /**
   * Returns the command that runs a script of the benchmark. Its first two arguments are this
   * build's package, and an add-on that reads the thread's CPU clock, which Node 20 cannot.
   */
  List<String> node(String script) throws IOException, InterruptedException {
    Path clock = Files.createDirectories(folder).resolve("clock.node");
    String headers =
        ResourceMeter.output(List.of("node", "-p", "path.join(process.execPath, '../../include')"));
    cc("clock", clock, "-shared", "-fPIC", "-I" + headers.strip() + "/node");
    return List.of(
        "node",
        "--single-threaded-gc",
        SOURCES.resolve("node/" + script + ".mjs").toString(),
        root.resolve("runtime/js/target/package/index.js").toString(),
        clock.toString());
  }

  /** Links a C program of the benchmark to this build's library, and returns its command. */
  List<String> c(String program) throws IOException, InterruptedException {
    Path dist = root.resolve("runtime/native/target/dist");
    Path linked = Files.createDirectories(folder).resolve(program);
    cc(program, linked, "-I" + dist, "-L" + dist, "-lnarc", "-Wl,-rpath," + dist);
    return List.of(linked.toString());
  }

  private static void cc(String name, Path output, String... options)
      throws IOException, InterruptedException {
    String source = SOURCES.resolve("c/" + name + ".c").toString();
    List<String> command =
        new ArrayList<>(List.of("cc", "-O2", "-Wall", "-Wextra", "-Werror", source));
    command.addAll(List.of(options));
    command.addAll(List.of("-o", output.toString()));
    ResourceMeter.run(command);
  }
}
