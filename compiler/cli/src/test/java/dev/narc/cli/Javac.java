package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import javax.tools.ToolProvider;

/** Compiles a game that is not part of the build. */
final class Javac {
  private Javac() {}

  /** Compiles against all that the tests have. */
  static void compile(Path source, Path classes) {
    compile(source, classes, System.getProperty("java.class.path"));
  }

  /** Compiles a file into a folder, and fails the test if it has errors. */
  static void compile(Path source, Path classes, String classPath) {
    String[] arguments = {
      "-proc:none", "-cp", classPath, "-d", classes.toString(), source.toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isEqualTo(0);
  }
}
