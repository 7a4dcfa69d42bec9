package dev.narc.compiler.check.resolve;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SymbolsTest {
  @Test
  void nothingCanBeDeclaredOnceTheyAreFrozen() {
    Symbols symbols = new Symbols(false);
    symbols.talks.put("inquest", true);
    symbols.freeze();
    assertThrows(IllegalStateException.class, () -> symbols.talks.put("trial", true));
    assertThat(symbols.talks.names()).containsExactly("inquest");
  }

  @Test
  void aViewReadsTheSameTablesAndTellsOfEachNameWhetherOrNotItIsFound() {
    Symbols symbols = new Symbols(false);
    symbols.talks.put("inquest", true);
    List<String> lookedUp = new ArrayList<>();
    Symbols view = symbols.watchedBy(lookedUp::add);

    assertThat(view.talks.has("inquest")).isTrue();
    assertThat(view.exchanges.has("flirt")).isFalse();
    assertThat(view.actors.has(Symbols.PLAYER)).isTrue();
    assertThat(lookedUp).containsExactly("inquest", "flirt", Symbols.PLAYER).inOrder();
    assertThrows(IllegalStateException.class, () -> view.talks.put("trial", true));
  }
}
