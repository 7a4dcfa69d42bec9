package dev.narc.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Where the workload's files lie. JMH's forks learn the folder from a system property. */
record Artifacts(Path folder) {
  static final String PROPERTY = "narc.bench";

  static Artifacts inFork() {
    return new Artifacts(Path.of(System.getProperty(PROPERTY)));
  }

  Path narcSource(int concepts) {
    return folder.resolve("narc-" + concepts);
  }

  Path tables(int concepts) {
    return folder.resolve("narc-" + concepts + ".narc");
  }

  Path inkSource(InkStory form) {
    return folder.resolve(form + ".ink");
  }

  Path inkStory(InkStory form) {
    return folder.resolve(form + ".json");
  }

  Path manyTagsTables() {
    return folder.resolve("tags.narc");
  }

  /** Returns the tables that have each concept as a response too. */
  Path twinTables(int concepts, int branches) {
    return folder.resolve("twins-" + concepts + "-" + branches + ".narc");
  }

  Path cityTables() {
    return folder.resolve("city.narc");
  }

  Path courtTables(int shared) {
    return folder.resolve("court-" + shared + ".narc");
  }

  /** Compiles a project of one file. */
  void compile(String source, Path tables) throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("project.txt"), source);
    Probes.run(List.of("./narc", "compile", file.toString(), "-o", tables.toString()));
  }

  byte[] readTables(int concepts) {
    return read(tables(concepts));
  }

  static byte[] read(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String readInkStory(InkStory form) {
    try {
      return Files.readString(inkStory(form)).replace("\uFEFF", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
