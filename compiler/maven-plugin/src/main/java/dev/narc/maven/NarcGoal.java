package dev.narc.maven;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;

/** What the goals share: the project, what is allowed in it, and a way to skip them. */
abstract class NarcGoal extends AbstractMojo {
  /** A folder of .txt files, or one such file. */
  @Parameter(property = "narc.source", defaultValue = "${project.basedir}/src/main/narc")
  private File source;

  /** The codes of diagnostics to drop, such as N102. */
  @Parameter(property = "narc.allow")
  private List<String> allow = new ArrayList<>();

  /** Whether to skip the goal. */
  @Parameter(property = "narc.skip", defaultValue = "false")
  private boolean skip;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    if (isSkipped()) {
      getLog().info("narc is skipped");
    } else {
      perform();
    }
  }

  abstract void perform() throws MojoExecutionException, MojoFailureException;

  boolean isSkipped() {
    return skip;
  }

  /** Begins a command, such as {@code export names}, on the project. */
  final NarcInvocation narc(String name) {
    NarcInvocation command = new NarcInvocation(name, source);
    allow.forEach(code -> command.option("--allow", code));
    return command;
  }
}
