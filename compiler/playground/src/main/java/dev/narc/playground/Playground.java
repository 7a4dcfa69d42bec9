package dev.narc.playground;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.proof.Proofs;
import dev.narc.compiler.session.TranscriptSyntax;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/**
 * One project and its world, as the page's worker sees them. Each answer is JSON, whose shapes are
 * in the page's {@code types.ts}.
 */
public final class Playground {
  private final EditedProject project = new EditedProject();

  /** It is null until the project first compiles. */
  private @Nullable PlayedWorld world;

  private int seed;

  @JSExport
  public Playground() {}

  @JSExport
  public void put(String name, String text) {
    project.put(name, text);
  }

  @JSExport
  public void remove(String name) {
    project.remove(name);
  }

  /** Returns the diagnostics of {@code narc compile}. */
  @JSExport
  public String check() {
    return DiagnosticJson.of(project.compilation().diagnostics());
  }

  /** Returns the diagnostics of {@code narc check}, which take longer. */
  @JSExport
  public String prove() {
    Compilation compilation = project.compilation();
    List<Diagnostic> all = new ArrayList<>(compilation.diagnostics());
    compilation.project().ifPresent(checked -> all.addAll(Proofs.of(checked, Set.of())));
    return DiagnosticJson.of(all);
  }

  /** Returns a {@code .narc} file in base 64, which is empty if there are errors. */
  @JSExport
  public String tables() {
    return Json.of(
        project.compilation().tables(false).map(Base64.getEncoder()::encodeToString).orElse(""));
  }

  /** Begins a new world, now or as soon as the project compiles. */
  @JSExport
  public String restart(int seed) {
    this.seed = seed;
    world = null;
    return refresh();
  }

  /** Gives the world the edits so far, if they compile. */
  @JSExport
  public String refresh() {
    return report(PlayedWorld::refresh);
  }

  /** Runs a command of the REPL. */
  @JSExport
  public String run(String command) {
    return report(played -> played.run(command));
  }

  /** Runs the commands of a transcript. */
  @JSExport
  public String play(String transcript) {
    return report(played -> TranscriptSyntax.commands(transcript).forEach(played::run));
  }

  /** Passes game time. It leaves edits aside, since the writer may be in the middle of one. */
  @JSExport
  public String pass(int millis) {
    if (world == null) {
      return Json.of(Map.of("output", List.of()));
    }
    world.pass(millis);
    return Json.of(world.takeReport());
  }

  private String report(Consumer<PlayedWorld> step) {
    if (world == null) {
      world = project.rebuild().layout().map(it -> new PlayedWorld(it, seed, project)).orElse(null);
    }
    if (world == null) {
      return pass(0);
    }
    step.accept(world);
    return Json.of(world.takeReport());
  }
}
