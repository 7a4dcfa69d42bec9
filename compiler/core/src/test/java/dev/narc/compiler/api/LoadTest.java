package dev.narc.compiler.api;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.LoadException;
import dev.narc.runtime.LoadException.Reason;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class LoadTest {
  private static final String SOURCE = "@var world.n = 2\n#!secretive\nAll {world.n}.\n#\nHello.";
  private final byte[] file = Snippets.tables(SOURCE);

  @Test
  void everyTruncationIsNamed() {
    for (int length = 0; length < file.length; length++) {
      assertThat(refusal(Arrays.copyOf(file, length))).isEqualTo(Reason.TRUNCATED);
    }
  }

  @Test
  void everyFlippedBitIsRefused() {
    for (int bit = 0; bit < 8 * file.length; bit++) {
      byte[] damaged = file.clone();
      damaged[bit / 8] = (byte) (damaged[bit / 8] ^ (1 << (bit % 8)));
      boolean inLength = bit / 8 >= 8 && bit / 8 < 12;
      assertThat(refusal(damaged))
          .isAnyOf(
              bit / 8 < 6 ? Reason.FOREIGN : Reason.DAMAGED, inLength ? Reason.TRUNCATED : null);
    }
  }

  @Test
  void theArrayIsNotKept() {
    Tables tables = Tables.load(file);
    Arrays.fill(file, (byte) 0);
    assertThat(Snippets.say(World.create(tables, 0))).isEqualTo("All 2.");
  }

  @Test
  void strippedTablesSayTheSame() {
    byte[] stripped = Snippets.compile(SOURCE).tables(true).orElseThrow();
    assertThat(stripped.length).isLessThan(file.length);
    assertThat(Snippets.say(World.create(Tables.load(stripped), 0))).isEqualTo("All 2.");
  }

  private static Reason refusal(byte[] bytes) {
    return assertThrows(LoadException.class, () -> Tables.load(bytes)).reason();
  }
}
