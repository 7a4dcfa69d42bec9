package dev.narc.lsp;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.WorkspaceFolder;

/** Finds the projects that an editor means, and the files that its URIs name. */
final class ProjectRoots {
  private ProjectRoots() {}

  /** Returns the folders in the option {@code projects}, or without it those of the workspace. */
  static List<Path> of(InitializeParams editor) {
    List<Path> folders = folders(editor).flatMap(uri -> path(uri).stream()).toList();
    if (!(editor.getInitializationOptions() instanceof JsonObject options)
        || !options.has("projects")) {
      return folders;
    }
    if (!(options.get("projects") instanceof JsonArray named)
        || !named.asList().stream().allMatch(JsonElement::isJsonPrimitive)) {
      throw new RefusedRequest("the option `projects` must be a list of folders");
    }
    Path base = folders.isEmpty() ? Path.of("").toAbsolutePath() : folders.get(0);
    return named.asList().stream()
        .map(JsonElement::getAsString)
        .map(name -> path(name).orElseGet(() -> base.resolve(name).normalize()))
        .distinct()
        .toList();
  }

  @SuppressWarnings("deprecation") // Some editors give only a root.
  private static Stream<String> folders(InitializeParams editor) {
    List<WorkspaceFolder> folders = editor.getWorkspaceFolders();
    return folders == null || folders.isEmpty()
        ? Stream.ofNullable(editor.getRootUri())
        : folders.stream().map(WorkspaceFolder::getUri);
  }

  /** Returns the file that a URI names, if it names one. Editors differ in what they escape. */
  static Optional<Path> path(String uri) {
    if (!uri.startsWith("file:")) {
      return Optional.empty();
    }
    try {
      String escaped = uri.replace(" ", "%20").replace("[", "%5B").replace("]", "%5D");
      return Optional.of(Path.of(new URI(new URI(escaped).toASCIIString())).normalize());
    } catch (URISyntaxException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }
}
