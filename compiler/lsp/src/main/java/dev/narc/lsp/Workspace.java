package dev.narc.lsp;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.eclipse.lsp4j.PublishDiagnosticsParams;

/** The projects that an editor has open. A file that is in none of them is ignored. */
final class Workspace {
  private final List<OpenProject> projects = new ArrayList<>();
  private final WorkerThread worker;
  private final Consumer<PublishDiagnosticsParams> editor;
  private final Consumer<String> showError;

  Workspace(
      WorkerThread worker, Consumer<PublishDiagnosticsParams> editor, Consumer<String> showError) {
    this.worker = worker;
    this.editor = editor;
    this.showError = showError;
  }

  void start(List<Path> roots) {
    for (Path root : roots) {
      if (roots.stream().anyMatch(other -> !other.equals(root) && root.startsWith(other))) {
        showError.accept(root + " is inside another project, so it counts as part of that one");
      } else {
        projects.add(new OpenProject(root, worker, new DiagnosticPublisher(editor), showError));
      }
    }
    if (roots.isEmpty()) {
      showError.accept("there is no project; open a folder, or name one in the option `projects`");
    }
  }

  /** Not every editor reports changes on disk, so the server looks for itself. */
  void watch() {
    worker.everySecond(this::rescan);
  }

  void rescan() {
    projects.forEach(OpenProject::rescan);
  }

  /** Does something with the project that holds a file, if one does. */
  void with(String uri, BiConsumer<OpenProject, Path> action) {
    ProjectRoots.path(uri)
        .ifPresent(path -> holder(path).ifPresent(project -> action.accept(project, path)));
  }

  Optional<ProjectFile> source(String uri) {
    return ProjectRoots.path(uri)
        .flatMap(
            path ->
                holder(path)
                    .flatMap(
                        project ->
                            project
                                .sources
                                .file(path)
                                .map(
                                    file ->
                                        new ProjectFile(
                                            project.snapshot(), file, project.sources.unread()))));
  }

  private Optional<OpenProject> holder(Path path) {
    return projects.stream().filter(project -> project.sources.holds(path)).findFirst();
  }
}
