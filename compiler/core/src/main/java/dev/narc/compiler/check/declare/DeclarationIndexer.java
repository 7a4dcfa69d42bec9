package dev.narc.compiler.check.declare;

import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.index.Index;
import dev.narc.compiler.index.Mention;
import dev.narc.compiler.index.Mention.Form;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.index.Symbol.Kind;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.social.SocialTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the mentions in declarations and in the lines that open blocks. It reads the syntax,
 * because the symbols keep only the first place that declares a name.
 */
public record DeclarationIndexer(Symbols symbols) {
  /** Returns the index of a project, given the mentions that checking found. */
  public Index index(List<Document> documents, List<Mention> found) {
    List<Mention> all = new ArrayList<>();
    documents.forEach(document -> addMentions(document, all));
    all.addAll(found);
    return new Index(Collections.unmodifiableList(all), builtIn());
  }

  private void addMentions(Document document, List<Mention> all) {
    document.declarations().stream().flatMap(this::mentions).forEach(all::add);
    String talk = "";
    for (Document.Block block : document.blocks()) {
      talk = block.kind() == Document.Kind.TALK ? block.firstKey() : talk;
      mentions(block, talk).forEach(all::add);
    }
  }

  /** Returns the symbols that narc itself gives a meaning in this project. */
  private Set<Symbol> builtIn() {
    Set<Symbol> builtIn = new HashSet<>();
    builtIn.add(Symbol.of(Kind.ACTOR, Symbols.PLAYER));
    builtIn.add(Symbol.of(Kind.SIGNAL, "start"));
    if (symbols.actions.span("sound") == null) {
      builtIn.add(Symbol.of(Kind.ACTION, "sound"));
    }
    if (!symbols.exchanges.names().isEmpty()) {
      String witnessed = SocialTable.WITNESSED.name();
      builtIn.add(Symbol.of(Kind.SIGNAL, witnessed));
      SocialTable.WITNESSED
          .parameters()
          .forEach(each -> builtIn.add(new Symbol(Kind.PARAMETER, witnessed, each.name())));
    }
    return builtIn;
  }

  private static Stream<Mention> mentions(Document.Block block, String talk) {
    Form form = block.opener().isImplied() ? Form.FILE_NAME : Form.DECLARATION;
    return switch (block.kind()) {
      case CONCEPT -> block.names().stream().flatMap(name -> mention(Kind.CONCEPT, "", name, form));
      case RESPONSE -> declared(Kind.SIGNAL, "", block.names());
      case EXCHANGE -> declared(Kind.EXCHANGE, "", block.names());
      case TALK -> declared(Kind.TALK, "", block.names());
      case NODE -> declared(Kind.NODE, talk, block.names());
      case SCENES, WANT, ACCEPT, GOAL, TRIGGER, PICK -> Stream.empty();
    };
  }

  private Stream<Mention> mentions(Declaration declaration) {
    return switch (declaration.kind()) {
      case TAGS -> tags((Declaration.Tags) declaration);
      case ACTOR -> {
        Declaration.Actor actor = (Declaration.Actor) declaration;
        yield Stream.concat(declared(Kind.ACTOR, actor.name()), used(Kind.PLACE, actor.place()));
      }
      case PLACE -> {
        Declaration.Place place = (Declaration.Place) declaration;
        yield Stream.concat(declared(Kind.PLACE, place.name()), used(Kind.PLACE, place.outer()));
      }
      case DEFINITION -> declared(Kind.DEFINITION, ((Declaration.Definition) declaration).name());
      case VARIABLE -> variable((Declaration.Variable) declaration);
      case QUERY -> declared(Kind.QUERY, ((Declaration.Query) declaration).signature().name());
      case ACTION -> declared(Kind.ACTION, ((Declaration.Action) declaration).signature().name());
      case SIGNALS ->
          ((Declaration.Signals) declaration)
              .signatures().stream().flatMap(DeclarationIndexer::signal);
      case POINT -> point((Declaration.Point) declaration);
      case NETWORKS -> declared(Kind.NETWORK, "", ((Declaration.Networks) declaration).names());
      case RELATIONS -> declared(Kind.RELATION, "", ((Declaration.Relations) declaration).names());
      case EMOTIONS ->
          declared(Kind.VARIABLE, "actor", ((Declaration.Emotions) declaration).names());
      case SETTING, USE -> Stream.empty();
    };
  }

  private Stream<Mention> tags(Declaration.Tags line) {
    return Stream.concat(
        declared(Kind.TRAIT, line.trait()),
        line.tags().stream().flatMap(tag -> declared(symbols.holderOrTag(tag.key()), tag)));
  }

  private static Stream<Mention> signal(Declaration.Signature signal) {
    List<Name> names = signal.parameters().stream().map(Declaration.Parameter::name).toList();
    return Stream.concat(
        declared(Kind.SIGNAL, signal.name()), declared(Kind.PARAMETER, signal.name().key(), names));
  }

  private static Stream<Mention> point(Declaration.Point point) {
    List<Name> slots = point.slots().stream().map(Declaration.Slot::name).toList();
    return Stream.concat(
        declared(Kind.POINT, point.name()), declared(Kind.SLOT, point.name().key(), slots));
  }

  private Stream<Mention> variable(Declaration.Variable variable) {
    String owner = variable.owner() == null ? "actor" : variable.owner().key();
    Stream<Mention> all = declared(Kind.VARIABLE, owner, List.of(variable.member()));
    if (symbols.isHolder(owner)) {
      all = Stream.concat(all, used(symbols.holderOrTag(owner), variable.owner()));
    }
    return variable.initial() instanceof Expression.Word actor
            && symbols.actors.has(actor.name().key())
        ? Stream.concat(all, used(Kind.ACTOR, actor.name()))
        : all;
  }

  private static Stream<Mention> declared(Kind kind, String owner, List<Name> names) {
    return names.stream().flatMap(name -> mention(kind, owner, name, Form.DECLARATION));
  }

  private static Stream<Mention> declared(Kind kind, @Nullable Name name) {
    return mention(kind, "", name, Form.DECLARATION);
  }

  private static Stream<Mention> used(Kind kind, @Nullable Name name) {
    return mention(kind, "", name, Form.USE);
  }

  private static Stream<Mention> mention(Kind kind, String owner, @Nullable Name name, Form form) {
    return Stream.ofNullable(name)
        .map(each -> new Mention(new Symbol(kind, owner, each.key()), each.span(), form));
  }
}
