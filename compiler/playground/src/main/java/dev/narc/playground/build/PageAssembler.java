package dev.narc.playground.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import dev.narc.compiler.source.ProjectFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/**
 * Fills in the page's template. A page that is opened from a file cannot load modules from other
 * files, so each module is a {@code data:} address in an import map, and no bundler is needed.
 */
public final class PageAssembler {
  private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");
  private static final List<String> SAMPLES =
      List.of("town", "squad", "hub", "inquest", "tavern", "market");
  private static final String WORKER = "worker.js";
  private static final String WORKERS_LIBRARY = "js-sha256";

  /** It escapes angle brackets, so what it writes cannot end the element that holds it. */
  private final Gson gson = new Gson();

  private final Path module;
  private final Path checkout;
  private final Path page;
  private final List<Library> libraries;

  private PageAssembler(Path module) throws IOException {
    this.module = module;
    this.checkout = module.resolve("../..").normalize();
    this.page = module.resolve("src/main/page");
    this.libraries = Library.allIn(module.resolve("target/libraries"));
  }

  /** Takes the module's folder, and writes the page among its classes. */
  public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
    Path module = Path.of(arguments[0]).toAbsolutePath();
    Files.writeString(
        module.resolve("target/classes/dev/narc/playground/page.html"),
        new PageAssembler(module).assemble());
  }

  private String assemble() throws IOException, NoSuchAlgorithmException {
    String imports = gson.toJson(Map.of("imports", modules()));
    Map<String, String> fillings =
        Map.of(
            "imports", imports,
            "importsDigest",
                base64(MessageDigest.getInstance("SHA-256").digest(imports.getBytes(UTF_8))),
            "style", Files.readString(page.resolve("style.css")),
            "grammar",
                gson.toJson(gson.fromJson(read("editors/vscode/narc.tmLanguage.json"), Map.class)),
            "samples", gson.toJson(samples()),
            "notices", gson.toJson(notices()),
            "worker", gson.toJson(base64(gzip(worker()))));
    return BLANK
        .matcher(Files.readString(page.resolve("template.html")))
        .replaceAll(
            blank ->
                Matcher.quoteReplacement(
                    Objects.requireNonNull(fillings.get(blank.group(1)), blank.group())));
  }

  private Map<String, String> modules() throws IOException {
    Map<String, String> modules = new TreeMap<>();
    libraries.forEach(library -> modules.put(library.name(), library.script()));
    for (ProjectFiles.Entry script : ProjectFiles.list(page, ".js")) {
      modules.put("#" + script.name(), Files.readString(script.path()));
    }
    modules.keySet().removeAll(List.of("#" + WORKER, WORKERS_LIBRARY));
    modules.replaceAll(
        (name, script) ->
            "data:text/javascript;base64,"
                + base64((script + "\n//# sourceURL=" + name.replace("#", "")).getBytes(UTF_8)));
    return modules;
  }

  private String worker() throws IOException {
    Library digest =
        libraries.stream().filter(it -> it.name().equals(WORKERS_LIBRARY)).findAny().orElseThrow();
    return String.join(
        ";\n",
        digest.script(),
        Files.readString(module.resolve("target/compiler.js")),
        Files.readString(page.resolve(WORKER)));
  }

  private Map<String, Map<String, String>> samples() throws IOException {
    Map<String, Map<String, String>> samples = new TreeMap<>();
    samples.put("welcome", filesOf(module.resolve("src/main/welcome")));
    for (String name : SAMPLES) {
      samples.put(name, filesOf(checkout.resolve("samples").resolve(name)));
    }
    return samples;
  }

  private static Map<String, String> filesOf(Path project) throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (String ending : List.of(".txt", ".play")) {
      for (ProjectFiles.Entry file : ProjectFiles.list(project, ending)) {
        files.put(file.name(), Files.readString(file.path()));
      }
    }
    return files;
  }

  private List<String> notices() throws IOException {
    List<String> notices = new ArrayList<>();
    notices.add(Files.readString(page.resolve("NOTICE")));
    libraries.forEach(library -> notices.add(library.notice()));
    notices.add(read("runtime/js/src/main/npm/NOTICE"));
    notices.add(read("runtime/js/src/main/npm/Apache-2.0.txt"));
    notices.add(read("compiler/cli/src/main/resources/META-INF/THIRD-PARTY.txt"));
    return notices;
  }

  private String read(String inCheckout) throws IOException {
    return Files.readString(checkout.resolve(inCheckout));
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  private static String base64(byte[] bytes) {
    return Base64.getEncoder().encodeToString(bytes);
  }
}
