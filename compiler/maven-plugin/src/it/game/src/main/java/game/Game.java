package game;

import dev.narc.runtime.LanguagePack;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.io.IOException;
import java.io.InputStream;

public final class Game {
  private Game() {}

  public static String bye(String language) throws Exception {
    World world = World.create(Tables.load(resource("/dialogue.narc")), 1);
    world.addLanguage(LanguagePack.load(resource("/dialogue.fr.narc")));
    world.setLanguage(language);
    return world.say(world.createActor("finn"), world.concept(Names.Concepts.BYE), null).text();
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = Game.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }
}
