package dev.narc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A headless Chromium, driven through the few requests of WebDriver that the tests need. */
final class Browser implements AutoCloseable {
  private static final Pattern STARTED = Pattern.compile("started successfully on port (\\d+)");

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Process driver;
  private String address = "";

  static boolean isInstalled() {
    return find("chromium").isPresent() && find("chromedriver").isPresent();
  }

  private static Optional<Path> find(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .findFirst();
  }

  Browser() throws IOException {
    driver =
        new ProcessBuilder(find("chromedriver").orElseThrow().toString(), "--port=0")
            .redirectErrorStream(true)
            .start();
  }

  void open(Path page) throws IOException, InterruptedException {
    String port =
        driver
            .inputReader(UTF_8)
            .lines()
            .map(STARTED::matcher)
            .filter(Matcher::find)
            .findFirst()
            .orElseThrow()
            .group(1);
    address = "http://127.0.0.1:" + port + "/session";
    Map<String, ?> options =
        Map.of("binary", find("chromium").orElseThrow().toString(), "args", flags());
    JsonElement session =
        post(
            "",
            Map.of("capabilities", Map.of("alwaysMatch", Map.of("goog:chromeOptions", options))));
    address += "/" + session.getAsJsonObject().get("sessionId").getAsString();
    post("/url", Map.of("url", page.toUri().toString()));
  }

  private static List<String> flags() {
    List<String> flags =
        new ArrayList<>(
            List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync"));
    // Chromium will not start its sandbox for root.
    if (System.getProperty("user.name").equals("root")) {
      flags.add("--no-sandbox");
    }
    return flags;
  }

  /** Returns a property of each element that a selector finds. */
  List<String> read(String selector, String property) throws IOException, InterruptedException {
    String script = "return [...document.querySelectorAll(arguments[0])].map(e => e[arguments[1]])";
    return post("/execute/sync", Map.of("script", script, "args", List.of(selector, property)))
        .getAsJsonArray()
        .asList()
        .stream()
        .map(JsonElement::getAsString)
        .toList();
  }

  private JsonElement post(String path, Map<String, ?> body)
      throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(address + path))
            .timeout(Duration.ofMinutes(2))
            .POST(HttpRequest.BodyPublishers.ofString(new Gson().toJson(body)))
            .build();
    HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
    if (response.statusCode() != 200) {
      throw new IOException(response.body());
    }
    return JsonParser.parseString(response.body()).getAsJsonObject().get("value");
  }

  @Override
  public void close() {
    try {
      // Ending the session has the driver close the browser and delete its profile.
      if (address.contains("/session/")) {
        http.sendAsync(
                HttpRequest.newBuilder(URI.create(address)).DELETE().build(),
                HttpResponse.BodyHandlers.discarding())
            .join();
      }
    } finally {
      driver.destroy();
    }
  }
}
