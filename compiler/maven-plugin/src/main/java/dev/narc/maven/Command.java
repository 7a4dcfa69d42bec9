package dev.narc.maven;

import dev.narc.cli.Narc;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;

/** One of narc's command lines. */
final class Command {
  private static final int CONTENT_AT_FAULT = 1;

  private final String name;
  private final List<String> arguments = new ArrayList<>();

  Command(String name, File source) {
    this.name = name;
    arguments.addAll(List.of(name.split(" ", -1)));
    arguments.add(source.getAbsolutePath());
  }

  Command option(String option, Object value) {
    arguments.add(option + "=" + value);
    return this;
  }

  Command flag(String flag, boolean given) {
    if (given) {
      arguments.add(flag);
    }
    return this;
  }

  void run(Log log) throws MojoExecutionException, MojoFailureException {
    attempt(log).logAsSuccess(log);
  }

  /** Logs only a failure, for a command that would repeat the warnings of the last. */
  void runQuietly(Log log) throws MojoExecutionException, MojoFailureException {
    attempt(log);
  }

  private Printout attempt(Log log) throws MojoExecutionException, MojoFailureException {
    log.debug("narc " + String.join(" ", arguments));
    Printout printout = new Printout();
    int exitCode = Narc.run(printout.console(), arguments.toArray(String[]::new));
    if (exitCode == 0) {
      return printout;
    }
    printout.logAsFailure(log);
    String message = "`narc " + name + "` failed: " + printout.firstComplaint();
    if (exitCode == CONTENT_AT_FAULT) {
      throw new MojoFailureException(message);
    }
    throw new MojoExecutionException(message);
  }
}
