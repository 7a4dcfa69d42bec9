package dev.narc.compiler.check;

import dev.narc.compiler.index.Mention.Form;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.index.Symbol.Kind;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Notes the names in declarations and in the lines that open blocks. It reads the syntax, because
 * the symbols keep only the first place that declares a name.
 */
record DeclaredNames(Symbols symbols, Mentions mentions) {
  void note(Document document) {
    document.declarations().forEach(this::note);
    String talk = "";
    for (Document.Block block : document.blocks()) {
      List<Name> names = block.names();
      switch (block.kind()) {
        case CONCEPT -> {
          Form form = block.opener().isImplied() ? Form.FILE_NAME : Form.DECLARATION;
          names.forEach(name -> mentions.note(Symbol.of(Kind.CONCEPT, name.key()), name, form));
        }
        case RESPONSE -> declare(Kind.SIGNAL, "", names);
        case EXCHANGE -> declare(Kind.EXCHANGE, "", names);
        case TALK -> {
          declare(Kind.TALK, "", names);
          talk = names.isEmpty() ? "" : names.get(0).key();
        }
        case NODE -> declare(Kind.NODE, talk, names);
        default -> {}
      }
    }
  }

  private void note(Declaration declaration) {
    if (declaration instanceof Declaration.Tags tags) {
      declare(Kind.TRAIT, "", tags.trait());
      tags.tags().forEach(tag -> mentions.holderOrTag(tag, Form.DECLARATION));
    } else if (declaration instanceof Declaration.Actor actor) {
      declare(Kind.ACTOR, "", actor.name());
      usePlace(actor.place());
    } else if (declaration instanceof Declaration.Place place) {
      declare(Kind.PLACE, "", place.name());
      usePlace(place.outer());
    } else if (declaration instanceof Declaration.Definition definition) {
      declare(Kind.DEFINITION, "", definition.name());
    } else if (declaration instanceof Declaration.Variable variable) {
      note(variable);
    } else if (declaration instanceof Declaration.Query query) {
      declare(Kind.QUERY, "", query.signature().name());
    } else if (declaration instanceof Declaration.Action action) {
      declare(Kind.ACTION, "", action.signature().name());
    } else if (declaration instanceof Declaration.Signals signals) {
      signals.signatures().forEach(this::note);
    } else if (declaration instanceof Declaration.Point point) {
      declare(Kind.POINT, "", point.name());
      point.slots().forEach(slot -> declare(Kind.SLOT, point.name().key(), slot.name()));
    } else if (declaration instanceof Declaration.Networks networks) {
      declare(Kind.NETWORK, "", networks.names());
    } else if (declaration instanceof Declaration.Relations relations) {
      declare(Kind.RELATION, "", relations.names());
    } else if (declaration instanceof Declaration.Emotions emotions) {
      declare(Kind.VARIABLE, "actor", emotions.names());
    }
  }

  private void note(Declaration.Signature signal) {
    declare(Kind.SIGNAL, "", signal.name());
    signal.parameters().forEach(each -> declare(Kind.PARAMETER, signal.name().key(), each.name()));
  }

  private void note(Declaration.Variable variable) {
    Name owner = variable.owner();
    declare(Kind.VARIABLE, owner == null ? "actor" : owner.key(), variable.member());
    if (owner != null && symbols.isResident(owner.key())) {
      mentions.holderOrTag(owner, Form.USE);
    }
    if (variable.initial() instanceof Expression.Word actor
        && symbols.actors.has(actor.name().key())) {
      mentions.use(Kind.ACTOR, actor.name());
    }
  }

  private void usePlace(@Nullable Name place) {
    if (place != null) {
      mentions.use(Kind.PLACE, place);
    }
  }

  private void declare(Kind kind, String owner, List<Name> names) {
    names.forEach(name -> declare(kind, owner, name));
  }

  private void declare(Kind kind, String owner, @Nullable Name name) {
    if (name != null) {
      mentions.note(new Symbol(kind, owner, name.key()), name, Form.DECLARATION);
    }
  }
}
