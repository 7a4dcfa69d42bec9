package dev.narc.maven;

import dev.narc.cli.Narc;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;

/** Builds one of narc's command lines, and runs it in this process. */
final class NarcInvocation {
  private static final int CONTENT_AT_FAULT = 1;

  private final String name;
  private final List<String> arguments = new ArrayList<>();

  NarcInvocation(String name, File source) {
    this.name = name;
    arguments.addAll(List.of(name.split(" ", -1)));
    arguments.add(source.getAbsolutePath());
  }

  NarcInvocation option(String option, Object value) {
    arguments.add(option + "=" + value);
    return this;
  }

  NarcInvocation flag(String flag, boolean given) {
    if (given) {
      arguments.add(flag);
    }
    return this;
  }

  void run(Log log) throws MojoExecutionException, MojoFailureException {
    attempt(log).logAsSuccess(log);
  }

  /**
   * Runs the command, and logs its output only if it fails. It suits a command that would repeat
   * the last one's warnings.
   */
  void runQuietly(Log log) throws MojoExecutionException, MojoFailureException {
    attempt(log);
  }

  private CapturedOutput attempt(Log log) throws MojoExecutionException, MojoFailureException {
    log.debug("narc " + String.join(" ", arguments));
    CapturedOutput output = new CapturedOutput();
    int exitCode = Narc.run(output.console(), arguments.toArray(String[]::new));
    if (exitCode == 0) {
      return output;
    }
    output.logAsFailure(log);
    String message = "`narc " + name + "` failed: " + output.firstError();
    if (exitCode == CONTENT_AT_FAULT) {
      throw new MojoFailureException(message);
    }
    throw new MojoExecutionException(message);
  }
}
