package dev.narc.maven;

import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Replays the project's .play transcripts, and fails where the output differs. */
@Mojo(name = "test", defaultPhase = LifecyclePhase.TEST, threadSafe = true)
public final class TestGoal extends NarcGoal {
  /** Maven's usual switch for not running tests. */
  @Parameter(property = "skipTests", defaultValue = "false")
  private boolean skipTests;

  /** Maven's usual switch for neither building nor running tests. */
  @Parameter(property = "maven.test.skip", defaultValue = "false")
  private boolean skipAllTests;

  @Override
  boolean isSkipped() {
    return super.isSkipped() || skipTests || skipAllTests;
  }

  @Override
  void perform() throws MojoExecutionException, MojoFailureException {
    narc("test").run(getLog());
  }
}
