package dev.narc.cli.playground;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.narc.cli.console.CommandFailure;
import dev.narc.compiler.source.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.UUID;

/** The playground: one file, which holds the editor, the compiler and the samples. */
public final class PlaygroundPage {
  /** The page's own limits, which are also in its {@code project.js}. */
  public static final int MOST_BYTES = 16 << 20;

  public static final int MOST_FILES = 5000;

  private static final String RESOURCE = "/dev/narc/playground/page.html";
  private static final String GENERATOR = "<meta name=\"generator\" content=\"narc playground\"";
  private static final String PROJECT = "id=\"project-data\">";

  private PlaygroundPage() {}

  /** Whether a file that starts with these bytes is such a page. */
  public static boolean wrote(byte[] beginning) {
    return new String(beginning, UTF_8).contains(GENERATOR);
  }

  /** Returns the page with only the samples in it. */
  public static String withSamples() {
    try (InputStream in = PlaygroundPage.class.getResourceAsStream(RESOURCE)) {
      if (in == null) {
        throw new CommandFailure(
            CommandFailure.USAGE,
            "this narc was built without the playground; run `mvn package` in its checkout");
      }
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the page that opens on a project. */
  public static String with(String name, List<SourceFile> files) {
    JsonObject texts = new JsonObject();
    for (SourceFile file : files) {
      byte[] bytes = file.bytes();
      int start = file.firstLine().start();
      texts.addProperty(file.name(), new String(bytes, start, bytes.length - start, UTF_8));
    }
    JsonObject project = new JsonObject();
    project.addProperty("name", name);
    project.add("files", texts);
    project.addProperty(
        "edition", UUID.nameUUIDFromBytes(project.toString().getBytes(UTF_8)).toString());
    // Gson escapes angle brackets, so no text can end the element that holds it.
    return withSamples().replace(PROJECT + "null", PROJECT + new Gson().toJson(project));
  }
}
