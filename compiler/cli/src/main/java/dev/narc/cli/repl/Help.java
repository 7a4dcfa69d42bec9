package dev.narc.cli.repl;

import java.util.List;

/** The words that the REPL answers itself, without the world. */
final class Help {
  static final List<String> WORDS = List.of("help", "quit", "exit");

  static final String TEXT =
      """
      actor finn: sailor, gloomy     make an actor, or add tags to one
      place tavern in village        make a place; it can have `: tags` too
      put finn in tavern             move an actor or a place
      move finn 3 4                  give an actor a position, in metres
      say finn bye                   hear a line; add `to mara` for a listener
      why                            explain the last choice
      tag world storm for 10min      add a tag; `untag world storm` takes it away
      set finn.gold += 5             change a variable
      signal finn insulted to mara   count an event, for `times` and `since`
      answer is_prime = true         answer a query as the game would
      print finn.gold                work out a value
      show finn                      describe an actor, a place or `world`
      wait 30s                       let game time pass
      seed 7                         restart the dice
      quit                           leave""";

  private Help() {}

  static boolean isAskedFor(String line) {
    return line.equalsIgnoreCase("help") || line.equals("?");
  }

  static boolean isQuit(String line) {
    return line.equalsIgnoreCase("quit") || line.equalsIgnoreCase("exit");
  }
}
