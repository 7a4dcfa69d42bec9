package dev.narc.compiler.reference;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Network;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Ties are packed, and move as others come and go. They must read as a plain array would. */
class TiesTest {
  private static final int ACTORS = 24;
  private static final Tables TABLES = Snippets.load("@network trust, fear [-5..5]\n");

  @Property(seed = "1", tries = 20, shrinking = ShrinkingMode.OFF)
  void eachPairHoldsWhatWasLastWritten(@ForAll long seed) {
    Random random = new Random(seed);
    World world = World.create(TABLES, seed);
    List<Network> networks = List.of(world.network("trust"), world.network("fear"));
    int[][][] plain = new int[networks.size()][ACTORS][ACTORS];
    for (int turn = 0; turn < 6000; turn++) {
      int network = random.nextInt(networks.size());
      int me = random.nextInt(ACTORS);
      int you = (me + 1 + random.nextInt(ACTORS - 1)) % ACTORS;
      if (random.nextInt(300) == 0) {
        actor(world, me).remove();
        for (int[][] values : plain) {
          Arrays.fill(values[me], 0);
          Arrays.stream(values).forEach(row -> row[me] = 0);
        }
      } else {
        // The tables grow in the first third of the turns, and then shrink.
        plain[network][me][you] = turn < 2000 ? random.nextInt(4) : 0;
        actor(world, me).set(networks.get(network), actor(world, you), plain[network][me][you]);
      }
      for (int other = 0; other < ACTORS; other++) {
        assertThat(actor(world, you).getNumber(networks.get(network), actor(world, other)))
            .isEqualTo(plain[network][you][other]);
      }
    }
  }

  private static Actor actor(World world, int number) {
    return world.createActor("a" + number);
  }
}
