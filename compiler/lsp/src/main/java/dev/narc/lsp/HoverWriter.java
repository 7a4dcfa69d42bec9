package dev.narc.lsp;

import dev.narc.compiler.check.option.KnownDirective;
import dev.narc.compiler.index.Mention;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.index.SymbolIndex;
import dev.narc.compiler.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;

/** Says what a name is, shows the lines that declare it, and counts its uses. */
final class HoverWriter {
  private static final int MOST_DECLARATIONS = 5;

  private HoverWriter() {}

  static Hover of(Mention mention, SymbolIndex index) {
    Symbol symbol = mention.symbol();
    List<Mention> all = index.of(symbol);
    List<Mention> declarations = all.stream().filter(Mention::declares).toList();
    int uses = all.size() - declarations.size();
    List<String> paragraphs = new ArrayList<>();
    paragraphs.add(
        (index.builtIn().contains(symbol) ? "built-in " : "")
            + symbol.kind().word()
            + " `"
            + symbol.fullName()
            + "`, used "
            + (uses == 1 ? "once" : uses + " times"));
    if (symbol.kind() == Symbol.Kind.STYLE) {
      KnownDirective.named(symbol.key())
          .ifPresent(known -> paragraphs.add(known.meaning() + ": `" + known.example() + "`"));
    }
    declarations.stream().limit(MOST_DECLARATIONS).map(HoverWriter::quote).forEach(paragraphs::add);
    if (declarations.size() > MOST_DECLARATIONS) {
      paragraphs.add("and " + (declarations.size() - MOST_DECLARATIONS) + " more");
    }
    return new Hover(
        new MarkupContent(MarkupKind.MARKDOWN, String.join("\n\n", paragraphs)),
        Positions.range(mention.span()));
  }

  private static String quote(Mention declaration) {
    Span span = declaration.span();
    return declaration.form() == Mention.Form.FILE_NAME
        ? "the file `" + span.line().file().name() + "`"
        : "`" + span.position() + "`\n```narc\n" + span.line().text().strip() + "\n```";
  }
}
