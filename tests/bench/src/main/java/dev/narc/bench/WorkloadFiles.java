package dev.narc.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The paths of the files that the benchmarks generate. JMH's forks learn the folder from a system
 * property.
 */
record WorkloadFiles(Path folder) {
  static final String PROPERTY = "narc.bench";

  static WorkloadFiles inFork() {
    return new WorkloadFiles(Path.of(System.getProperty(PROPERTY)));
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

  Path storyTables() {
    return folder.resolve("story.narc");
  }

  Path cityTables() {
    return folder.resolve("city.narc");
  }

  Path socialTables(int shared) {
    return folder.resolve("court-" + shared + ".narc");
  }

  /** Compiles a project of one file. */
  void compile(String source, Path tables) throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("project.txt"), source);
    ResourceMeter.run(List.of("./narc", "compile", file.toString(), "-o", tables.toString()));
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
