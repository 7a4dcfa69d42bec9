package dev.narc.maven;

import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Reports every mistake, and what can be proved: branches that never win, gaps, unread names. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class CheckGoal extends NarcGoal {
  /** Whether warnings fail the build too. */
  @Parameter(property = "narc.strict", defaultValue = "false")
  private boolean strict;

  @Override
  void perform() throws MojoExecutionException, MojoFailureException {
    narc("check").flag("--strict", strict).run(getLog());
  }
}
