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
      signal finn hurt amount=5      report an event; add `to mara` for a target
      wait                           let everyone finish; `wait 30s` passes that time
      why                            explain all since the last `say` or `signal`
      tag world storm for 10min      add a tag; `untag world storm` takes it away
      set finn.gold += 5             change a variable; `unset finn.gold` takes it back
      mute finn                      silence an actor, until `unmute finn`
      cancel bored                   stop the scripts that answer a signal
      point stall-1: stall at 0 0    place a point; it can be `in village` too
      assign finn stall-1.seller     keep a permanent slot for an actor
      route road: 0 0, 50 0          lay a route for idle actors to wander
      busy finn                      take an actor away from points, until `idle finn`
      remove stall-1                 remove a point, a route, a place or an actor
      map                            draw them all, and what the player can hear
      wants finn                     list volitions; add `flirt to mara` to see just one
      do finn flirt to mara          start an exchange; add `about bram` for a third
      reply accepted                 answer for the player; or `neutral`, `rejected`
      talk mara inquest              start a talk; `cancel inquest` ends it
      pick 1 2 1                     build the player's sentence, a number for each pick
      look on                        make eye contact in a talk, until `look off`
      answer is_prime = true         answer a query as the game would
      print finn.gold                work out a value
      show finn                      describe an actor, a place, a point or `world`
      save cellar.sav                save the world; `load cellar.sav` goes back to it
      reload                         read the source again, as happens after an edit
      language fr                    hear a translation, or `pseudo`; `language source` goes back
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
