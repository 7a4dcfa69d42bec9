package dev.narc.cli;

import dev.narc.cli.console.Console;
import java.util.Locale;

/** The entry point of the jar. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Locale.setDefault(Locale.ROOT);
    System.exit(Narc.run(Console.system(), arguments));
  }
}
