package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameFile;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each feature of {@code narc lsp}, over standard input and output, with emoji before the cursor.
 */
@Timeout(value = 1, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LspIT {
  private static final String CAST =
      "\uFEFF@actor mara \"🦀🦀\": gloomy\r\n@var actor.gold = 3 // coins\r\n@tag gloomy\r\n";
  private static final String BYE =
      "#\r\n🐢🐢 {me.gold} {#weather}\r\n#gloomy\r\n🐢 {?you gloomy: Hm. | other: Oh.}\r\n";

  /** Within {@code gold}, which is two units further on than it is in code points. */
  private static final Position GOLD = new Position(1, 12);

  @TempDir Path workspace;
  private LspClient editor;
  private TextDocumentService documents;
  private Path project;
  private String cast;
  private String weather;
  private TextDocumentIdentifier bye;

  @BeforeEach
  void openProject() throws Exception {
    project = Files.createDirectory(workspace.resolve("my lines"));
    write("../README.txt", "# Not narc {");
    cast = write("cast.txt", CAST);
    weather = write("weather.txt", "Wet.");
    bye = new TextDocumentIdentifier(write("bye.txt", BYE));
    editor = new LspClient();
    documents = editor.server.getTextDocumentService();
    editor.start(workspace, Map.of("projects", List.of("my lines")));
    editor.open(bye.getUri(), BYE);
    editor.awaitCodes(bye.getUri());
  }

  @AfterEach
  void leave() throws Exception {
    try {
      editor.server.shutdown().get(20, TimeUnit.SECONDS);
      editor.server.exit();
      assertThat(editor.process.waitFor()).isEqualTo(0);
      assertThat(editor.complaints).isEmpty();
    } finally {
      editor.process.destroy();
    }
  }

  @Test
  void diagnosticsFollowTyping() throws Exception {
    editor.change(bye.getUri(), 2, BYE.replace("you gloomy", "you glomy"));
    PublishDiagnosticsParams published = editor.awaitCodes(bye.getUri(), "N012");
    assertThat(published.getVersion()).isEqualTo(2);
    var slip = published.getDiagnostics().get(0);
    assertThat(slip.getRange()).isEqualTo(range(3, 9, 14));
    assertThat(slip.getSeverity()).isEqualTo(DiagnosticSeverity.Error);
    assertThat(slip.getMessage())
        .isEqualTo("there is no tag called `glomy`\nhint: did you mean `gloomy` (cast.txt:3)?");
    editor.change(bye.getUri(), 3, BYE);
    assertThat(editor.awaitCodes(bye.getUri()).getVersion()).isEqualTo(3);
  }

  @Test
  void savingAddsTheProofs() throws Exception {
    editor.change(bye.getUri(), 2, BYE + "# if me.gold > 2 and me.gold < 1\r\nNever.");
    documents.didSave(new DidSaveTextDocumentParams(bye));
    assertThat(
            editor
                .awaitCodes(bye.getUri(), "N201")
                .getDiagnostics()
                .get(0)
                .getRange()
                .getStart()
                .getLine())
        .isEqualTo(4);
  }

  @Test
  void changesOnDiskAreNoticedUntold() throws Exception {
    write("cast.txt", CAST.replace("gloomy", "glum"));
    assertThat(editor.awaitCodes(bye.getUri(), "N012", "N012").getDiagnostics().get(0).getRange())
        .isEqualTo(range(2, 1, 7));
    write("more.txt", "@tag gloomy");
    editor.awaitCodes(bye.getUri());
    Files.delete(project.resolve("more.txt"));
    editor.awaitCodes(bye.getUri(), "N012", "N012");
  }

  @Test
  void closingGoesBackToTheDisk() throws Exception {
    editor.change(bye.getUri(), 2, "#nobody\nHm.");
    editor.awaitCodes(bye.getUri(), "N012");
    documents.didClose(new DidCloseTextDocumentParams(bye));
    assertThat(editor.awaitCodes(bye.getUri()).getVersion()).isNull();
  }

  @Test
  void completionWorksInAHalfTypedLine() throws Exception {
    editor.change(bye.getUri(), 2, BYE + "🐢🐢 {#wea");
    List<CompletionItem> items =
        documents.completion(new CompletionParams(bye, new Position(4, 10))).get().getLeft();
    assertThat(items.stream().map(CompletionItem::getLabel).toList())
        .containsExactly("bye", "weather");
    assertThat(items.get(1).getTextEdit().getLeft())
        .isEqualTo(new TextEdit(range(4, 7, 10), "weather"));
  }

  @Test
  void hoverDefinitionAndReferencesWorkInABrokenFile() throws Exception {
    editor.change(bye.getUri(), 2, BYE + "#gloomy [\r\nOops {");
    Hover hover = documents.hover(new HoverParams(bye, GOLD)).get();
    assertThat(hover.getRange()).isEqualTo(range(1, 9, 13));
    assertThat(hover.getContents().getRight().getValue())
        .isEqualTo(
            "variable `actor.gold`, used once\n\n`cast.txt:2`\n```narc\n@var actor.gold = 3 // coins\n```");
    assertThat(documents.hover(new HoverParams(bye, new Position(1, 2))).get()).isNull();
    assertThat(definition(GOLD)).isEqualTo(new Location(cast, range(1, 11, 15)));
    assertThat(definition(new Position(1, 24)).getUri()).isEqualTo(weather);
    assertThat(
            documents
                .references(
                    new ReferenceParams(bye, new Position(3, 15), new ReferenceContext(false)))
                .get())
        .containsExactly(
            new Location(bye.getUri(), range(2, 1, 7)),
            new Location(bye.getUri(), range(3, 9, 15)),
            new Location(cast, range(0, 20, 26)))
        .inOrder();
  }

  @Test
  void aLibraryNameLeadsToACopyAndCannotBeRenamed() throws Exception {
    editor.change(bye.getUri(), 2, "@use town\n🐢 {#hello}");
    Position hello = new Position(1, 6);
    Location found = definition(hello);
    assertThat(Files.readAllLines(Path.of(URI.create(found.getUri())))).isNotEmpty();
    assertThat(found.getUri()).contains("stdlib-town");
    assertThat(refusal(documents.prepareRename(new PrepareRenameParams(bye, hello))))
        .contains("the standard library names it");
  }

  @Test
  void renamingEditsEveryFile() throws Exception {
    assertThat(documents.prepareRename(new PrepareRenameParams(bye, GOLD)).get().getSecond())
        .isEqualTo(new PrepareRenameResult(range(1, 9, 13), "gold"));
    assertThat(documents.rename(new RenameParams(bye, GOLD, "złoto")).get().getDocumentChanges())
        .containsExactly(
            edit(bye.getUri(), range(1, 9, 13), "złoto"), edit(cast, range(1, 11, 15), "złoto"));
    assertThat(refusal(documents.rename(new RenameParams(bye, GOLD, "9 lives"))))
        .contains("cannot be a name");
    assertThat(refusal(documents.rename(new RenameParams(bye, GOLD, "gloomy"))))
        .contains("cast.txt:2");
  }

  @Test
  void renamingAConceptRenamesItsFile() throws Exception {
    Position call = new Position(1, 20);
    assertThat(documents.rename(new RenameParams(bye, call, "météo")).get().getDocumentChanges())
        .containsExactly(
            edit(bye.getUri(), range(1, 17, 24), "météo"),
            Either.forRight(
                new RenameFile(weather, weather.replace("weather", "m%C3%A9t%C3%A9o"))));
    assertThat(refusal(documents.rename(new RenameParams(bye, call, "cast"))))
        .contains("the file cast.txt exists already");
  }

  @Test
  void theOutlineOfAnUnsavedFileWithAMarkAndALooseUri() throws Exception {
    String uri = project.toUri().toString().replace("%20", " ") + "żółw.txt";
    editor.open(uri, "\uFEFF@tag shy\n@on knock\n#shy\nme: 🐢\n##\nyou: Oh {\n");
    List<DocumentSymbol> outline =
        documents
            .documentSymbol(new DocumentSymbolParams(new TextDocumentIdentifier(uri)))
            .get()
            .stream()
            .map(Either::getRight)
            .toList();
    assertThat(outline.stream().map(DocumentSymbol::getName).toList())
        .containsExactly("shy", "@on knock")
        .inOrder();
    assertThat(outline.get(0).getSelectionRange()).isEqualTo(range(0, 6, 9));
    DocumentSymbol branch = outline.get(1).getChildren().get(0);
    assertThat(branch.getName()).isEqualTo("#shy");
    assertThat(branch.getRange()).isEqualTo(new Range(new Position(2, 0), new Position(4, 2)));
    assertThat(branch.getChildren().get(0).getName()).isEqualTo("##");
  }

  @Test
  void aFileOutsideTheProjectIsLeftAlone() throws Exception {
    TextDocumentIdentifier readMe =
        new TextDocumentIdentifier(workspace.resolve("README.txt").toUri().toString());
    editor.open(readMe.getUri(), "# Not narc {");
    assertThat(documents.documentSymbol(new DocumentSymbolParams(readMe)).get()).isNull();
  }

  @Test
  void theWorkspaceIsTheProjectByDefaultAndTheServerEndsWithItsInput() throws Exception {
    LspClient other = new LspClient();
    try {
      other.start(project, null);
      other.awaitCodes(write("more.txt", "#nobody\nHm."), "N012");
    } finally {
      other.process.getOutputStream().close();
    }
    assertThat(other.process.waitFor()).isEqualTo(1);
  }

  @Test
  void otherCommandsLoadNothingOfTheServer() throws Exception {
    Process say =
        LspClient.java(
                "-verbose:class", "-jar", "target/narc.jar", "say", project.toString(), "weather")
            .start();
    String loaded = new String(say.getInputStream().readAllBytes(), UTF_8);
    assertThat(loaded).contains("dev.narc.cli.command.SayCommand");
    assertThat(loaded).doesNotContainMatch("org.eclipse.lsp4j|dev.narc.lsp");
  }

  private String write(String name, String text) throws IOException {
    return Files.writeString(project.resolve(name), text).toUri().toString();
  }

  private Location definition(Position at) throws Exception {
    return documents.definition(new DefinitionParams(bye, at)).get().getLeft().get(0);
  }

  private static String refusal(Future<?> answer) {
    return assertThrows(ExecutionException.class, answer::get).getCause().getMessage();
  }

  private static Either<TextDocumentEdit, ResourceOperation> edit(
      String uri, Range range, String text) {
    return Either.forLeft(
        new TextDocumentEdit(
            new VersionedTextDocumentIdentifier(uri, null), List.of(new TextEdit(range, text))));
  }

  private static Range range(int line, int start, int end) {
    return new Range(new Position(line, start), new Position(line, end));
  }
}
