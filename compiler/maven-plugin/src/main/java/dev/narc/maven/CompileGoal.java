package dev.narc.maven;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Builds the tables and language packs that a game loads, and a class of the project's names. */
@Mojo(name = "compile", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public final class CompileGoal extends NarcGoal {
  /** The tables to write. Language packs go beside them. */
  @Parameter(defaultValue = "${project.build.outputDirectory}/dialogue.narc")
  private File tables;

  /** The packs to build: each a code such as fr, or a code and a file, as in fr=po/french.po. */
  @Parameter(property = "narc.languages")
  private List<String> languages = new ArrayList<>();

  /** The class to generate with a constant for each name, such as com.example.Names. */
  @Parameter private @Nullable String names;

  /** The source folder for the class of names. */
  @Parameter(defaultValue = "${project.build.directory}/generated-sources/narc")
  private File namesDirectory;

  /** Whether to leave out file names, line numbers and the text of headers. */
  @Parameter(property = "narc.strip", defaultValue = "false")
  private boolean strip;

  /** Whether warnings fail the build too. */
  @Parameter(property = "narc.strict", defaultValue = "false")
  private boolean strict;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  private MavenProject project;

  /**
   * Adds the folder of the generated class even when the goal is skipped, since the game needs the
   * class from an earlier build.
   */
  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    if (names != null) {
      project.addCompileSourceRoot(namesDirectory.getPath());
    }
    super.execute();
  }

  @Override
  void perform() throws MojoExecutionException, MojoFailureException {
    NarcInvocation compile =
        narc("compile").option("--output", tables).flag("--strip", strip).flag("--strict", strict);
    languages.forEach(language -> compile.option("--lang", located(language)));
    compile.run(getLog());
    getLog().info("Wrote " + tables);
    if (names != null) {
      generate(names);
    }
  }

  private void generate(String className) throws MojoExecutionException, MojoFailureException {
    narc("export names")
        .option("--as", "java")
        .option("--class", className)
        .option("--output", new File(namesDirectory, className.replace('.', '/') + ".java"))
        .runQuietly(getLog());
  }

  /**
   * Resolves the file in {@code CODE=FILE} against the pom's folder, wherever Maven was started.
   */
  private String located(String language) {
    String[] halves = language.split("=", 2);
    return halves.length == 1
        ? language
        : halves[0] + "=" + project.getBasedir().toPath().resolve(halves[1]);
  }
}
