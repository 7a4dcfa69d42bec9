package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.ir.Conversations;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Society;
import dev.narc.compiler.syntax.Document;
import dev.narc.runtime.table.Declarations.Tag;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks a whole project. */
public final class Checker {
  private Checker() {}

  /** Returns the typed program, unless {@code diagnostics} ends up with an error. */
  public static Optional<Project> check(List<Document> documents, Diagnostics diagnostics) {
    Set<String> doubtful = new HashSet<>();
    List<Document.Block> blocks = new ArrayList<>();
    for (Document document : documents) {
      document.diagnostics().forEach(diagnostics::add);
      doubtful.addAll(document.doubtful());
      blocks.addAll(document.blocks());
    }
    Symbols symbols = new Symbols();
    Resolver resolver = new Resolver(symbols, diagnostics, doubtful, false);
    Expressions expressions = new Expressions(resolver);

    Settings settings = new Declarer(documents, resolver).declare();
    resolver.standpoint = Standpoint.plain(true);
    List<Project.Definition> definitions = expressions.checkDefinitions();
    Blocks checked = new Blocks(resolver, expressions, settings);
    blocks.forEach(checked::check);
    Society society = new Exchanges(checked).check(blocks);
    List<Conversations.Talk> talks =
        Nodes.talks(blocks).stream().map(parts -> new Nodes(checked, parts).check()).toList();
    checked.finish();
    new SplitTags(resolver).checkAll(blocks);
    resolver.signalUses.reportSlips(diagnostics);
    if (!symbols.closed) {
      resolver.tagUses.reportSlips(symbols, diagnostics);
    }

    if (diagnostics.hasErrors()) {
      return Optional.empty();
    }
    resolver.tagUses.strays.forEach(tag -> symbols.tags.put(tag, Tag.undeclared(tag), null));
    return Optional.of(
        new Project(
            symbols.toDeclarations(),
            definitions,
            checked.branches,
            checked.responses,
            checked.scenes,
            symbols.points.values(),
            society,
            new Conversations(talks, symbols.negativeEmotions(), settings.gaze()),
            settings.distances(),
            symbols.origins(resolver.tagUses)));
  }
}
