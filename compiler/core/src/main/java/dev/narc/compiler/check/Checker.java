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
import org.jspecify.annotations.Nullable;

/** Checks a whole project. */
public final class Checker {
  private Checker() {}

  /**
   * Returns the typed program, unless {@code diagnostics} ends up with an error.
   *
   * @param recall of the last check, if the project is being edited. It is given the new index.
   */
  public static Optional<Project> check(
      List<Document> documents, Diagnostics diagnostics, @Nullable Recall recall) {
    Set<String> doubtful = new HashSet<>();
    List<Document.Block> blocks = new ArrayList<>();
    for (Document document : documents) {
      document.diagnostics().forEach(diagnostics::add);
      doubtful.addAll(document.doubtful());
      blocks.addAll(document.blocks());
    }
    Symbols symbols = new Symbols();
    Resolver resolver = new Resolver(symbols, diagnostics, doubtful, false, recall != null);
    Expressions expressions = new Expressions(resolver);

    Settings settings = new Declarer(documents, resolver).declare();
    FormerNames formerNames = new FormerNames(resolver);
    documents.forEach(formerNames::gather);
    resolver.standpoint = Standpoint.plain(true);
    List<Project.Definition> definitions = expressions.checkDefinitions();
    Blocks checked = new Blocks(resolver, expressions, settings);
    if (recall == null) {
      blocks.forEach(checked::check);
    } else {
      documents.forEach(new DeclaredNames(symbols, resolver.mentions)::note);
      recall.checkAll(documents, blocks, checked);
    }
    Society society = new Exchanges(checked).check(blocks);
    List<Conversations.Talk> talks =
        Nodes.talks(blocks).stream().map(parts -> new Nodes(checked, parts).check()).toList();
    checked.finish();
    new SplitTags(resolver).checkAll(blocks);
    resolver.signalUses.reportSlips(diagnostics);
    formerNames.checkUnused();
    if (!symbols.closed) {
      resolver.tagUses.reportSlips(symbols, diagnostics);
    }

    if (recall != null) {
      recall.keep(resolver.mentions.toIndex());
    }
    if (diagnostics.hasErrors()) {
      return Optional.empty();
    }
    resolver.tagUses.strays.forEach(tag -> symbols.tags.put(tag, Tag.undeclared(tag), null));
    return Optional.of(
        new Project(
            settings.plurals().language(),
            symbols.toDeclarations(),
            definitions,
            checked.branches,
            checked.responses,
            checked.scenes,
            symbols.points.values(),
            society,
            new Conversations(talks, symbols.negativeEmotions(), settings.gaze()),
            settings.distances(),
            formerNames.renames(),
            symbols.origins(resolver.tagUses)));
  }
}
