import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.nio.file.Files;
import java.nio.file.Path;

class Say {
  public static void main(String[] arguments) throws Exception {
    World world = World.create(Tables.load(Files.readAllBytes(Path.of("bye.narc"))), 0);
    System.out.println(world.say(world.player(), world.concept("bye")));
  }
}
