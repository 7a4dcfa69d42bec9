package dev.narc.lsp;

import dev.narc.compiler.index.Symbol;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.SymbolKind;

/** Picks the nearest of the protocol's kinds, which were made for programming languages. */
final class SymbolIcons {
  private SymbolIcons() {}

  static SymbolKind inOutline(Symbol.Kind kind) {
    return switch (kind) {
      case CONCEPT, QUERY, ACTION, DEFINITION -> SymbolKind.Function;
      case SIGNAL, EXCHANGE, INTENT -> SymbolKind.Event;
      case TRAIT, KIND -> SymbolKind.Enum;
      case TAG, STYLE -> SymbolKind.EnumMember;
      case ACTOR, PLACE, CLOCK -> SymbolKind.Constant;
      case VARIABLE, PARAMETER, ROLE -> SymbolKind.Variable;
      case NETWORK, RELATION -> SymbolKind.Property;
      case POINT, TALK -> SymbolKind.Class;
      case SLOT, NODE, BRANCH -> SymbolKind.Field;
    };
  }

  /** Returns the icon that an outline has, as a list of completions names it. */
  static CompletionItemKind inCompletion(Symbol.Kind kind) {
    return switch (kind) {
      case CONCEPT, QUERY, ACTION, DEFINITION -> CompletionItemKind.Function;
      case SIGNAL, EXCHANGE, INTENT -> CompletionItemKind.Event;
      case TRAIT, KIND -> CompletionItemKind.Enum;
      case TAG, STYLE -> CompletionItemKind.EnumMember;
      case ACTOR, PLACE, CLOCK -> CompletionItemKind.Constant;
      case VARIABLE, PARAMETER, ROLE -> CompletionItemKind.Variable;
      case NETWORK, RELATION -> CompletionItemKind.Property;
      case POINT, TALK -> CompletionItemKind.Class;
      case SLOT, NODE, BRANCH -> CompletionItemKind.Field;
    };
  }
}
