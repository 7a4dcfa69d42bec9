package dev.narc.compiler;

import dev.narc.compiler.index.SymbolIndex;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.syntax.Document;
import java.util.Map;

/** A project at one moment, with all that an editor asks about. Broken files are in it too. */
public record ProjectSnapshot(
    Map<SourceFile, Document> documents, Compilation compilation, SymbolIndex index) {}
