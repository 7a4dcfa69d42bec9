package dev.narc.csharp;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Lays the C# out as a package that Unity's package manager can add from a folder. */
public final class UnityPackage {
  private static final String NAME = "dev.narc.runtime";

  private static final String MANIFEST =
      """
      {
        "name": "%s",
        "version": "%s",
        "displayName": "narc",
        "description": "The runtime of narc, which decides what a game's characters say.",
        "unity": "2021.2"
      }
      """;

  private static final String ASSEMBLY =
      """
      {
        "name": "Narc",
        "rootNamespace": "Narc",
        "allowUnsafeCode": false,
        "autoReferenced": true,
        "noEngineReferences": true
      }
      """;

  private final Path root;

  private UnityPackage(Path root) {
    this.root = root;
  }

  /** Takes the folder to make, the version, and the folders of C#. */
  public static void main(String[] arguments) throws IOException {
    UnityPackage made = new UnityPackage(Path.of(arguments[0]));
    made.clear();
    made.addFile("package.json", MANIFEST.formatted(NAME, arguments[1]), "PackageManifestImporter");
    made.addFolder("Runtime");
    made.addFile("Runtime/Narc.asmdef", ASSEMBLY, "AssemblyDefinitionImporter");
    for (String source : List.of(arguments).subList(2, arguments.length)) {
      String folder = "Runtime/" + Path.of(source).getFileName();
      made.addFolder(folder);
      for (Path file : Translator.filesIn(source, ".cs")) {
        made.addFile(folder + "/" + file.getFileName(), Files.readString(file), "MonoImporter");
      }
    }
  }

  private void clear() throws IOException {
    try (Stream<Path> all = Files.walk(Files.createDirectories(root))) {
      for (Path old : all.skip(1).sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(old);
      }
    }
  }

  private void addFolder(String path) throws IOException {
    Files.createDirectories(root.resolve(path));
    addMeta(path, "folderAsset: yes\nDefaultImporter");
  }

  private void addFile(String path, String text, String importer) throws IOException {
    Files.writeString(root.resolve(path), text);
    addMeta(path, importer);
  }

  /**
   * Unity ignores what has no such file in a package. An id comes from its path, so it outlasts an
   * upgrade.
   */
  private void addMeta(String path, String importer) throws IOException {
    String id =
        UUID.nameUUIDFromBytes((NAME + "/" + path).getBytes(StandardCharsets.UTF_8))
            .toString()
            .replace("-", "");
    Files.writeString(
        root.resolve(path + ".meta"),
        "fileFormatVersion: 2\nguid: "
            + id
            + "\n"
            + importer
            + ":\n  externalObjects: {}\n  userData:\n  assetBundleName:\n  assetBundleVariant:\n");
  }
}
