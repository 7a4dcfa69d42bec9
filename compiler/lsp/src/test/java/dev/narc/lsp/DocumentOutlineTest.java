package dev.narc.lsp;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.Recompiler;
import dev.narc.compiler.source.SourceFile;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.DocumentSymbol;
import org.junit.jupiter.api.Test;

class DocumentOutlineTest {
  @Test
  void repliesAreListedAsTheirMenuShowsThem() {
    SourceFile file =
        SourceFile.of(
            "shop.txt",
            """
            @clock run: began
            @kind ware: lamp, rope
            @on shop
            # [id who]
            > Who are you?
            #
            > I'll take it. {@label Buy}
            """);
    List<DocumentSymbol> outline =
        DocumentOutline.of(
            new ProjectFile(new Recompiler().compile(List.of(file)), file, Optional.empty()));
    assertThat(outline.stream().map(DocumentSymbol::getName).toList())
        .containsExactly("run", "began", "ware", "@on shop");
    assertThat(
            outline.get(3).getChildren().stream()
                .map(each -> each.getName() + " " + each.getDetail())
                .toList())
        .containsExactly("# [id who] > Who are you?", "# > Buy")
        .inOrder();
  }
}
