package dev.narc.portability;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Holds each binding to the Java API: every public method and constant needs a counterpart. It
 * reads the bindings' declarations as text, and so needs none of their tools.
 */
class BindingsTest {
  private static final String TABLE = "tests/portability/src/test/resources/counterparts.txt";
  private static final String SAME = "=";
  private static final String NONE = "-";

  /** By a type or a member of Java's, its counterpart in each {@link Binding}. */
  private static final Map<String, Map<Binding, String>> ROWS = new HashMap<>();

  private static List<ApiMember> members;

  @BeforeAll
  static void read() throws Exception {
    members = ApiMember.all();
    for (String line : Files.readAllLines(TestProjects.ROOT.resolve(TABLE))) {
      if (!line.isBlank() && !line.startsWith("//")) {
        List<String> cells = List.of(line.replaceAll("//.*", "").split(" +", 0));
        assertWithMessage(line).that(cells).hasSize(1 + Binding.values().length);
        assertWithMessage("a reason for: %s", line)
            .that(!cells.contains(NONE) || line.contains("//"))
            .isTrue();
        ROWS.put(
            cells.get(0),
            Map.of(
                Binding.JAVASCRIPT,
                cells.get(1),
                Binding.C,
                cells.get(2),
                Binding.C_SHARP,
                cells.get(3)));
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyMethodAndConstantHasACounterpart(Binding binding) throws IOException {
    assertWithMessage("what %s lacks. If it has another name there, say so in %s", binding, TABLE)
        .that(gaps(binding, binding.code()))
        .isEmpty();
  }

  @Test
  void theTableNamesOnlyWhatJavaHas() {
    assertThat(members.stream().flatMap(each -> Stream.of(each.type(), each.key())).toList())
        .containsAtLeastElementsIn(ROWS.keySet());
  }

  @ParameterizedTest
  @CsvSource({
    "JAVASCRIPT, dismiss(, World.dismiss",
    "JAVASCRIPT, lastLine:, Event.lastLine",
    "JAVASCRIPT, menu-closed, Kind.MENU_CLOSED",
    "C, narc_peek_signal, Signal.peek",
    "C, was_chosen, Reply.wasChosen",
    "C, NARC_MENU_CLOSED, Kind.MENU_CLOSED",
    "C_SHARP, Choose(, World.choose",
    "C_SHARP, IsMenu =, Peek.isMenu",
    "C_SHARP, MenuClosed, Kind.MENU_CLOSED"
  })
  void aMisspeltDeclarationIsAGap(Binding binding, String declaration, String gap)
      throws IOException {
    assertThat(
            gaps(
                binding,
                binding.code().replace(declaration, new StringBuilder(declaration).insert(1, "x"))))
        .containsExactly(gap);
  }

  private static List<String> gaps(Binding binding, String code) {
    Set<String> declared = binding.declared(code);
    List<String> gaps = new ArrayList<>();
    for (ApiMember member : members) {
      String counterpart = counterpart(binding, member);
      boolean isUnlistedOverload = !member.overload().isEmpty() && !ROWS.containsKey(member.key());
      if (!counterpart.equals(NONE) && (isUnlistedOverload || !declared.contains(counterpart))) {
        gaps.add(member.key());
      }
    }
    return gaps;
  }

  private static String counterpart(Binding binding, ApiMember member) {
    String type = listed(binding, member.type(), binding.type(member.type()));
    if (type.equals(NONE)) {
      return NONE;
    }
    return listed(
        binding,
        member.key(),
        member.isConstant()
            ? binding.constant(type, member.name())
            : binding.member(type, member.name()));
  }

  /** Returns the name that the table gives, or else the one that follows from Java's. */
  private static String listed(Binding binding, String key, String same) {
    String cell = ROWS.containsKey(key) ? ROWS.get(key).get(binding) : SAME;
    return cell.equals(SAME) ? same : cell;
  }
}
