package dev.narc.compiler.check;

import dev.narc.compiler.index.Index;
import dev.narc.compiler.index.Mention;
import dev.narc.compiler.index.Mention.Form;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.index.Symbol.Kind;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.table.Social;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Notes what each name was found to stand for, if an index is wanted. */
final class Mentions {
  final List<Mention> noted = new ArrayList<>();
  private final Symbols symbols;
  private final boolean wanted;

  Mentions(Symbols symbols, boolean wanted) {
    this.symbols = symbols;
    this.wanted = wanted;
  }

  void note(Symbol symbol, Name name, Form form) {
    if (wanted) {
      noted.add(new Mention(symbol, name.span(), form));
    }
  }

  void use(Kind kind, Name name) {
    use(kind, "", name);
  }

  void use(Kind kind, String owner, Name name) {
    note(new Symbol(kind, owner, name.key()), name, Form.USE);
  }

  /** Notes a name that stands where a tag can. Actors and places carry their own names. */
  void holderOrTag(Name name, Form form) {
    if (wanted) {
      String key = name.key();
      Kind kind =
          symbols.actors.has(key) ? Kind.ACTOR : symbols.places.has(key) ? Kind.PLACE : Kind.TAG;
      note(Symbol.of(kind, key), name, form);
    }
  }

  /** Notes the name of anything that can be counted, if there is such a thing. */
  void event(Name name) {
    String key = name.key();
    if (symbols.concepts.has(key)) {
      use(Kind.CONCEPT, name);
    } else if (symbols.isSignal(key)) {
      use(Kind.SIGNAL, name);
    } else if (symbols.points.has(key)) {
      use(Kind.POINT, name);
    } else if (symbols.signals.has(key)) {
      use(symbols.talks.has(key) ? Kind.TALK : Kind.EXCHANGE, name);
    }
  }

  Index toIndex() {
    Set<Symbol> builtIn = new HashSet<>();
    builtIn.add(Symbol.of(Kind.ACTOR, Symbols.PLAYER));
    builtIn.add(Symbol.of(Kind.SIGNAL, "start"));
    if (symbols.actions.span("sound") == null) {
      builtIn.add(Symbol.of(Kind.ACTION, "sound"));
    }
    if (!symbols.exchanges.names().isEmpty()) {
      String witnessed = Social.WITNESSED.name();
      builtIn.add(Symbol.of(Kind.SIGNAL, witnessed));
      Social.WITNESSED
          .parameters()
          .forEach(each -> builtIn.add(new Symbol(Kind.PARAMETER, witnessed, each.name())));
    }
    return new Index(Collections.unmodifiableList(noted), builtIn);
  }
}
