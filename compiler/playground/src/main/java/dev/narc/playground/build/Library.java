package dev.narc.playground.build;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An npm package that Maven has unpacked from its WebJar. */
record Library(String name, String script, String notice) {
  /** The scripts for browsers of the packages whose manifests name no module. */
  private static final Map<String, String> PLAIN_SCRIPTS =
      Map.of("jszip", "dist/jszip.min.js", "js-sha256", "build/sha256.min.js");

  static List<Library> allIn(Path folder) throws IOException {
    List<Library> libraries = new ArrayList<>();
    for (Path each : children(folder, "")) {
      if (Files.exists(each.resolve("package.json"))) {
        libraries.add(read(each));
      }
    }
    return libraries;
  }

  private static Library read(Path folder) throws IOException {
    JsonObject manifest =
        JsonParser.parseString(Files.readString(folder.resolve("package.json"))).getAsJsonObject();
    String name = manifest.get("name").getAsString();
    String script =
        PLAIN_SCRIPTS.containsKey(name)
            ? PLAIN_SCRIPTS.get(name)
            : manifest.get(manifest.has("module") ? "module" : "main").getAsString();
    String title = name + " " + manifest.get("version").getAsString();
    return new Library(
        name,
        Files.readString(folder.resolve(script)),
        title + "\n\n" + Files.readString(children(folder, "LICENSE").get(0)));
  }

  private static List<Path> children(Path folder, String prefix) throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(each -> each.getFileName().toString().startsWith(prefix)).sorted().toList();
    }
  }
}
