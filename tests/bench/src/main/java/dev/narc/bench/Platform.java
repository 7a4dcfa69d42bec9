package dev.narc.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Where a runtime runs. */
enum Platform {
  JVM("JVM"),
  NODE("Node"),
  C("C");

  private final String title;

  Platform(String title) {
    this.title = title;
  }

  /** Returns those that {@code NARC_PLATFORMS} names, or else all. */
  static List<Platform> chosen() {
    String names = System.getenv().getOrDefault("NARC_PLATFORMS", "jvm node c");
    return Arrays.stream(names.strip().toUpperCase(Locale.ROOT).split(" +", -1))
        .map(Platform::valueOf)
        .toList();
  }

  String title() {
    return title;
  }
}
