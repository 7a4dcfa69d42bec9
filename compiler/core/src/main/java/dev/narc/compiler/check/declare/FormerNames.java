package dev.narc.compiler.check.declare;

import static dev.narc.compiler.check.option.KnownOptions.WAS;

import dev.narc.compiler.check.option.OptionSet;
import dev.narc.compiler.check.resolve.Findings.TagUse;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.core.table.Renames.Kind;
import dev.narc.runtime.core.table.Renames.Rename;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the option {@code was}, which gives the names that something had in earlier releases. */
public final class FormerNames {

  /**
   * A line that can have the option.
   *
   * @param prefix a variable's owner and a dot, which its old name may leave out
   */
  private record Renamable(
      Kind kind, String keyword, String prefix, List<Name> names, List<Option> options) {}

  private final Resolver resolver;
  private final Symbols symbols;

  /** Each rename, and where its old name is written. */
  private final Map<Rename, Span> renames = new LinkedHashMap<>();

  private final Map<List<Object>, Span> oldNames = new HashMap<>();

  FormerNames(List<Document> documents, Resolver resolver) {
    this.resolver = resolver;
    this.symbols = resolver.symbols;
    documents.forEach(this::gather);
  }

  /** Whether a line is a {@code @tag} with no option but {@code was}. */
  static boolean onlyRenames(Declaration.Tags line) {
    return line.trait() == null
        && !line.options().isEmpty()
        && WAS.removedFrom(line.options()).isEmpty();
  }

  public List<Rename> renames() {
    return List.copyOf(renames.keySet());
  }

  private void gather(Document document) {
    document.declarations().stream()
        .map(this::renamable)
        .filter(Objects::nonNull)
        .forEach(this::gather);
    for (Document.Block block : document.blocks()) {
      if (block.kind() == Document.Kind.CONCEPT || block.kind() == Document.Kind.RESPONSE) {
        String keyword = block.kind() == Document.Kind.CONCEPT ? "@concept" : "@signal";
        gather(new Renamable(Kind.EVENT, keyword, "", block.names(), block.options()));
      }
    }
  }

  private @Nullable Renamable renamable(Declaration declaration) {
    return switch (declaration.kind()) {
      case TAGS -> {
        Declaration.Tags tags = (Declaration.Tags) declaration;
        // On a trait's line, `was` could be meant for the trait as well as for a tag.
        List<Name> names =
            Stream.concat(Stream.ofNullable(tags.trait()), tags.tags().stream()).toList();
        yield new Renamable(Kind.TAG, "@tag", "", names, tags.options());
      }
      case ACTOR -> {
        Declaration.Actor actor = (Declaration.Actor) declaration;
        yield new Renamable(Kind.ACTOR, "@actor", "", List.of(actor.name()), actor.options());
      }
      case EMOTIONS -> {
        Declaration.Emotions all = (Declaration.Emotions) declaration;
        yield new Renamable(Kind.VARIABLE, "@emotion", "actor.", all.names(), all.options());
      }
      case PLACE -> {
        Declaration.Place place = (Declaration.Place) declaration;
        List<Option> options = onlyWas(place.options(), "a place");
        yield new Renamable(Kind.PLACE, "@place", "", List.of(place.name()), options);
      }
      case VARIABLE -> {
        Declaration.Variable variable = (Declaration.Variable) declaration;
        String owner = variable.owner() == null ? "actor." : variable.owner().key() + ".";
        List<Option> options =
            onlyWas(
                variable.options().stream()
                    .filter(each -> !symbols.kinds.has(each.name().key()))
                    .toList(),
                "a variable");
        yield new Renamable(Kind.VARIABLE, "@var", owner, List.of(variable.member()), options);
      }
      case SIGNALS -> {
        Declaration.Signals all = (Declaration.Signals) declaration;
        List<Name> names = all.signatures().stream().map(Declaration.Signature::name).toList();
        yield new Renamable(Kind.EVENT, "@signal", "", names, onlyWas(all.options(), "a signal"));
      }
      case DEFINITION,
          SETTING,
          QUERY,
          ACTION,
          POINT,
          NETWORKS,
          RELATIONS,
          USE,
          CLOCK,
          TEXT_KIND,
          STYLES ->
          null;
    };
  }

  /** Returns the options of something that has no other, after reporting any that it is given. */
  private List<Option> onlyWas(List<Option> options, String owner) {
    OptionSet allowed = new OptionSet("option of " + owner, List.of(WAS));
    WAS.removedFrom(options).forEach(other -> allowed.reportUnknown(resolver.literals, other));
    return options;
  }

  private void gather(Renamable line) {
    List<Name> names = line.names;
    String prefix = line.prefix;
    for (Option option : line.options) {
      if (!WAS.describes(option) || names.isEmpty()) {
        continue;
      }
      Name last = names.get(names.size() - 1);
      List<String> olds = option.values().stream().map(value -> oldName(value, prefix)).toList();
      if (names.size() > 1) {
        String example = line.keyword + " " + last.text() + " [" + option.span().text() + "]";
        resolver.report(option.span(), Fault.RENAMES_SEVERAL, Hint.RENAME_ALONE.with(example));
      } else if (olds.isEmpty() || olds.contains("")) {
        resolver.literals.badValue(option, "the old name", "[was old-name]");
      } else {
        for (int i = 0; i < olds.size(); i++) {
          Rename rename = new Rename(line.kind, olds.get(i), prefix + last.key());
          add(rename, option.values().get(i).span());
        }
      }
    }
  }

  /** Returns a name in full, or nothing if the value is none. */
  private static String oldName(Expression value, String prefix) {
    if (value instanceof Expression.Member member && !prefix.isEmpty()) {
      String owner = member.owner().word();
      return owner.isEmpty()
          ? ""
          : (owner.equals("me") ? "actor" : owner) + "." + member.name().key();
    }
    return value.word().isEmpty() ? "" : prefix + value.word();
  }

  private void add(Rename rename, Span span) {
    Span other =
        renames.containsKey(rename)
            ? null
            : oldNames.putIfAbsent(List.of(rename.kind(), rename.old()), span);
    if (other != null) {
      resolver.report(
          span, Fault.GIVEN_TWICE, Hint.SEE.with(other.position()), "was " + rename.old());
    } else if (rename.old().equals(rename.now())) {
      resolver.report(span, Fault.OLD_NAME_IN_USE, Hint.SAME_NAME, rename.old(), rename.now());
    } else if (rename.kind() == Kind.ACTOR && rename.old().equals(Symbols.PLAYER)) {
      resolver.report(span, Fault.OLD_NAME_IN_USE, Hint.PLAYER_STAYS, rename.old(), rename.now());
    } else if (rename.old().startsWith("actor.") != rename.now().startsWith("actor.")) {
      String needed = "a variable with the same kind of owner";
      resolver.report(span, Fault.BAD_VALUE, Hint.SAME_OWNER, WAS.name(), needed);
    } else if (renames.putIfAbsent(rename, span) == null) {
      String[] olds = rename.old().split("\\.", -1);
      String[] words = rename.now().split("\\.", -1);
      for (int i = 0; i < words.length; i++) {
        List<String> known =
            Objects.requireNonNullElse(symbols.formerWords.get(words[i]), List.of());
        if (!words[i].equals(olds[i])) {
          symbols.formerWords.put(
              words[i], Stream.concat(known.stream(), Stream.of(olds[i])).toList());
        }
      }
    }
  }

  /** Reports an old name that something still has. Call it once every block has been checked. */
  public void checkUnused() {
    renames.forEach(
        (rename, span) -> {
          Span use = firstUse(rename.kind(), rename.old());
          if (use != null) {
            Hint.Advice advice = Hint.FINISH_RENAME.with(rename.now(), use.position());
            resolver.report(span, Fault.OLD_NAME_IN_USE, advice, rename.old(), rename.now());
          }
        });
  }

  private @Nullable Span firstUse(Kind kind, String name) {
    TagUse use = resolver.findings().tags().get(name);
    return switch (kind) {
      case TAG ->
          symbols.tags.has(name) || use == null ? symbols.tags.span(name) : use.first().span();
      case VARIABLE -> symbols.variables.span(name);
      case ACTOR -> symbols.actors.span(name);
      case PLACE -> symbols.places.span(name);
      case EVENT -> (symbols.concepts.has(name) ? symbols.concepts : symbols.signals).span(name);
    };
  }
}
