package dev.narc.compiler.session;

import dev.narc.compiler.syntax.CommandKind;
import dev.narc.compiler.syntax.Usage;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words that the REPL answers itself, without the world. */
public final class HelpAndQuit {
  public static final List<String> WORDS = List.of("help", "quit", "exit");

  /** The help for all but {@code quit}, which a page has no use for. */
  public static final String COMMANDS =
      CommandKind.USAGES.stream()
          .flatMap(usage -> Stream.ofNullable(usage.help()))
          .sorted(Comparator.comparingInt(Usage.HelpLine::rank))
          .map(help -> line(help.typed(), help.meaning()))
          .collect(Collectors.joining("\n"));

  public static final String TEXT = COMMANDS + "\n" + line("quit", "leave");

  private HelpAndQuit() {}

  public static boolean isAskedFor(String line) {
    return line.equalsIgnoreCase("help") || line.equals("?");
  }

  public static boolean isQuit(String line) {
    return line.equalsIgnoreCase("quit") || line.equalsIgnoreCase("exit");
  }

  private static String line(String typed, String meaning) {
    return String.format(Locale.ROOT, "%-30s %s", typed, meaning);
  }
}
