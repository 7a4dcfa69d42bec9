package dev.narc.runtime;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.Logger;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Holds the runtime to Android's API level 21, with core library desugaring. */
@EnabledIfSystemProperty(named = "narc.android", matches = ".+")
class AndroidTest {

  @Test
  void theRuntimeUsesNothingThatAndroidLacks() throws IOException {
    assertThat(lacking("target/classes")).isEmpty();
  }

  /** This class itself uses a constructor that came with Android 13. */
  @Test
  void theCheckFindsWhatAndroidLacks() throws IOException {
    assertThat(lacking("target/test-classes/dev/narc/runtime/AndroidTest.class"))
        .contains("java.io.PrintStream.<init>(");
  }

  private static String lacking(String classes) throws IOException {
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    Logger logger = new PrintWriterLogger(new PrintStream(errors, true, UTF_8));
    try (InputStream signature =
        Files.newInputStream(Path.of(System.getProperty("narc.android")))) {
      // The Android Gradle plugin rewrites records as plain classes.
      SignatureChecker checker =
          new SignatureChecker(signature, Set.of("dev.narc.*", "java.lang.Record"), logger);
      checker.setSourcePath(List.of());
      checker.process(new File(classes));
    }
    return errors.toString(UTF_8);
  }
}
