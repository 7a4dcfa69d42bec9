package dev.narc.lsp;

import dev.narc.compiler.index.Mention;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Line;
import dev.narc.compiler.syntax.Name;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolKind;

/** Makes a file's outline: its declarations, and its blocks with their headers and follow-ups. */
final class DocumentOutline {
  private DocumentOutline() {}

  static List<DocumentSymbol> of(ProjectFile source) {
    List<DocumentSymbol> entries = new ArrayList<>();
    Set<SourceLine> openers = new HashSet<>();
    for (Document.Block block : source.document().blocks()) {
      openers.add(block.opener().span().line());
      entries.add(block(block));
    }
    for (Mention mention : source.index().mentions()) {
      SourceLine line = mention.span().line();
      Symbol.Kind kind = mention.symbol().kind();
      if (line.file().equals(source.file())
          && mention.form() == Mention.Form.DECLARATION
          && kind != Symbol.Kind.ROLE
          && kind != Symbol.Kind.BRANCH
          && !openers.contains(line)) {
        Range range = Positions.range(mention.span());
        entries.add(
            new DocumentSymbol(
                mention.symbol().fullName(),
                SymbolIcons.inOutline(kind),
                range,
                range,
                kind.word()));
      }
    }
    entries.sort(Comparator.comparingInt(entry -> entry.getRange().getStart().getLine()));
    return entries;
  }

  private static DocumentSymbol block(Document.Block block) {
    String names = block.names().stream().map(Name::text).collect(Collectors.joining(", "));

    return entry(
        (block.kind().keyword() + " " + names).strip(),
        SymbolKind.Module,
        block.opener().span(),
        block.weights().stream().map(Document.Weight::span),
        block.branches());
  }

  private static DocumentSymbol branch(Document.Branch branch) {
    Span header = branch.header().span();
    String typed = header.text();
    DocumentSymbol entry =
        entry(
            typed.startsWith("#") ? typed : "#",
            SymbolKind.Key,
            header,
            Stream.concat(
                branch.lines().stream().map(Line::span),
                branch.steps().stream().map(DocumentOutline::lastSpan)),
            branch.followUps());
    branch.steps(Document.SpokenStep.class).stream()
        .filter(Document.SpokenStep::isReply)
        .findFirst()
        .ifPresent(reply -> entry.setDetail("> " + inMenu(reply.takes().get(0))));
    return entry;
  }

  /** Returns what a menu shows for a reply, since the headers of replies are often all alike. */
  private static String inMenu(Line reply) {
    return (reply.labels().isEmpty() ? reply : reply.labels().get(0)).text();
  }

  private static Span lastSpan(Document.Step step) {
    return switch (step.kind()) {
      case SPOKEN -> {
        List<Line> takes = ((Document.SpokenStep) step).takes();
        yield takes.get(takes.size() - 1).span();
      }
      case ACTION -> step.span();
    };
  }

  /** An entry reaches from the start of its first line to the end of the last thing in it. */
  private static DocumentSymbol entry(
      String name,
      SymbolKind icon,
      Span head,
      Stream<Span> content,
      List<Document.Branch> branches) {
    List<DocumentSymbol> children = branches.stream().map(DocumentOutline::branch).toList();
    Position end =
        Stream.concat(
                Stream.concat(Stream.of(head), content).map(span -> Positions.end(span.line())),
                children.stream().map(child -> child.getRange().getEnd()))
            .max(Comparator.comparingInt(Position::getLine))
            .orElseThrow();
    DocumentSymbol entry =
        new DocumentSymbol(
            name, icon, new Range(Positions.position(head.line(), 0), end), Positions.range(head));
    entry.setChildren(children);
    return entry;
  }
}
