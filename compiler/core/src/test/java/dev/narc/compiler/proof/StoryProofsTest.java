package dev.narc.compiler.proof;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.toSet;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.Snippets;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.Tables;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Holds the proofs about {@code seen} to the runtime, and to their words on long chains. */
class StoryProofsTest {
  private static final int STORIES = Integer.getInteger("narc.stories", 50);
  private static final int BEATS = 4_000;

  @Test
  void noOrderOfPlayRefutesAFinding() {
    int dead = 0;
    int found = 0;
    int gaps = 0;
    int overlapping = 0;
    for (int seed = 0; seed < STORIES; seed++) {
      GeneratedStory story = new GeneratedStory(new Random(seed * 7_919L));
      Compilation compilation =
          Compilation.of(List.of(SourceFile.of("all.txt", story.source)), Set.of(Fault.NEVER_FITS));
      assertWithMessage("%s", story.source)
          .that(
              compilation.diagnostics().stream()
                  .filter(Diagnostic::isError)
                  .map(Diagnostic::message)
                  .toList())
          .isEmpty();
      Project project = compilation.project().orElseThrow();
      List<Diagnostic> findings = Proofs.of(project, Set.of());
      StoryExplorer explorer =
          new StoryExplorer(story, Tables.load(compilation.tables(false).orElseThrow()));

      Set<String> claimed = provedDead(project, findings);
      assertWithMessage("%s", story.source).that(explorer.played).containsNoneIn(claimed);
      if (findings.stream()
          .anyMatch(each -> each.fault() == Fault.GAP && each.arguments().contains("remark"))) {
        assertWithMessage("%s", story.source).that(explorer.remarkFallsSilent).isTrue();
        gaps++;
      }
      dead += story.ids.size() - explorer.played.size();
      found += claimed.size();
      overlapping += explorer.scriptsOverlap ? 1 : 0;
    }
    System.out.printf(
        "The proofs found %d of %d dead branches in %d stories.%n", found, dead, STORIES);
    assertThat(found).isAtLeast(dead * 2 / 3);
    assertThat(dead).isAtLeast(STORIES / 3);
    assertThat(gaps).isAtLeast(STORIES / 5);
    assertThat(overlapping).isAtLeast(STORIES / 2);
  }

  /** Returns the ids that the findings name, and those that they count as lost with them. */
  private static Set<String> provedDead(Project project, List<Diagnostic> findings) {
    Set<Span> hidden =
        findings.stream()
            .filter(each -> each.fault() == Fault.HIDDEN_BY_REPLIES)
            .map(Diagnostic::span)
            .collect(toSet());
    return Stream.concat(
            new Proofs(project, new Diagnostics()).examineAll().stream().map(each -> each.source),
            FlatBranch.allOf(project).stream().filter(each -> hidden.contains(each.head().span())))
        .map(each -> each.head().keys().identity().pinned())
        .filter(id -> !id.isEmpty())
        .collect(toSet());
  }

  @Test
  @Timeout(120)
  void aLongCircleGetsOneMessage() {
    assertThat(findingsOfChain(beat -> "seen.b" + (beat + 1) % BEATS))
        .containsExactly(
            "3: this branch can never play, and nor can 3,999 others that wait for it; it waits for itself: "
                + "`b0` needs `seen.b1`, `b1` needs `seen.b2`, `b2` needs `seen.b3`, so on through 3,993 more, "
                + "`b3996` needs `seen.b3997`, `b3997` needs `seen.b3998`, `b3998` needs `seen.b3999` and `b3999` needs `seen.b0`");
  }

  @Test
  @Timeout(120)
  void aLongChainGetsOneMessageWhereItDies() {
    assertThat(
            findingsOfChain(
                beat ->
                    beat == 0
                        ? ""
                        : "seen.b"
                            + (beat - 1)
                            + "_!seen.b"
                            + (beat == 3 ? 0 : (beat + 1) % BEATS)))
        .containsExactly(
            "9: this branch can never play, and nor can 3,996 others that wait for it; no order of play allows all of this: "
                + "`b3` needs `seen.b2`, `b2` needs `seen.b1`, `b1` needs `seen.b0` and `b3` needs `!seen.b0`");
  }

  @Test
  @Timeout(120)
  void aConflictIsFoundAcrossALongChain() {
    List<String> findings =
        findingsOfChain(
            beat -> beat == 0 ? "" : "seen.b" + (beat - 1) + "_!seen.b" + (beat + 1) % BEATS);
    assertThat(findings).hasSize(1);
    assertThat(findings.get(0)).endsWith("`b1` needs `seen.b0` and `b3999` needs `!seen.b0`");
  }

  private static List<String> findingsOfChain(IntFunction<String> terms) {
    StringBuilder source = new StringBuilder("@actor ann\n@on talk\n");
    for (int beat = 0; beat < BEATS; beat++) {
      source.append(
          "#" + terms.apply(beat) + " [once, id b" + beat + "]\nann: Beat " + beat + ".\n");
    }
    return Proofs.of(Snippets.withoutErrors(source.toString()).project().orElseThrow(), Set.of())
        .stream()
        .map(
            each ->
                each.span().line().number() + ": " + each.message() + "; " + each.advice().text())
        .toList();
  }
}
