package dev.narc.lsp;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.compiler.diagnostic.DiagnosticLimit.PER_FILE;

import dev.narc.compiler.Recompiler;
import dev.narc.compiler.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.junit.jupiter.api.Test;

class DiagnosticPublisherTest {
  private static final SourceFile LOG =
      SourceFile.of("log.txt", "me: Hi.\n".repeat(5) + "GET /users/{id}\n".repeat(PER_FILE + 1000));

  private final List<PublishDiagnosticsParams> sent = new ArrayList<>();
  private final DiagnosticPublisher publisher = new DiagnosticPublisher(sent::add);
  private final Recompiler recompiler = new Recompiler();

  @Test
  void aStrayLogGetsItsFirstErrorsAndACountOfTheRest() {
    publish(LOG);
    List<Diagnostic> shown = sent.get(0).getDiagnostics();
    assertThat(shown).hasSize(PER_FILE + 1);
    assertThat(shown.stream().map(Diagnostic::getSeverity).distinct().toList())
        .containsExactly(DiagnosticSeverity.Error, DiagnosticSeverity.Information)
        .inOrder();
    assertThat(shown.get(PER_FILE).getMessage()).contains("1,000 more errors and 5 more warnings");
  }

  @Test
  void anEditElsewhereDoesNotSendThemAgain() {
    publish(LOG);
    publish(LOG, SourceFile.of("talk.txt", "{oops"));
    assertThat(sent.stream().map(PublishDiagnosticsParams::getUri).toList())
        .containsExactly("log.txt", "talk.txt");
  }

  private void publish(SourceFile... files) {
    publisher.publish(recompiler.compile(List.of(files)).compilation().diagnostics());
  }
}
