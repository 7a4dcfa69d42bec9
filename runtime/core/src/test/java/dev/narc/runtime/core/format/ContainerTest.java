package dev.narc.runtime.core.format;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.narc.runtime.core.format.BadFile.Fault;
import dev.narc.runtime.core.format.Container.Section;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContainerTest {
  private static final Container TODAY = new Container('T', 1, 0, "tables");
  private static final Section KNOWN =
      new Section(0, true, new Encoder().string("né").natural(300));

  @Test
  void aLaterSectionIsSkippedIfItMayBe() {
    byte[] file = TODAY.write(List.of(new Section(9, false, new Encoder().flag(true)), KNOWN));
    Decoder section = TODAY.read(file).get(0);
    assertThat(section.string()).isEqualTo("né");
    assertThat(section.natural(300)).isEqualTo(300);
  }

  @Test
  void aLaterSectionThatIsRequiredMakesTheFileNewer() {
    assertThat(fault(TODAY.write(List.of(KNOWN, new Section(9, true, new Encoder())))))
        .isEqualTo(Fault.NEWER);
  }

  @Test
  void aLaterVersionIsNewer() {
    assertThat(fault(new Container('T', 2, 0, "").write(List.of(KNOWN)))).isEqualTo(Fault.NEWER);
  }

  @Test
  void anotherKindIsForeign() {
    assertThat(fault(new Container('S', 1, 0, "").write(List.of(KNOWN)))).isEqualTo(Fault.FOREIGN);
  }

  private static Fault fault(byte[] file) {
    return assertThrows(BadFile.class, () -> TODAY.read(file)).fault();
  }
}
