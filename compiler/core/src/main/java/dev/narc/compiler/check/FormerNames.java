package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.table.Renames.Kind;
import dev.narc.runtime.table.Renames.Rename;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Checks the option {@code was}, which gives the names that something had in earlier releases. */
final class FormerNames {
  static final String OPTION = "was";

  private final Resolver resolver;
  private final Symbols symbols;

  /** Each rename, and where its old name is written. */
  private final Map<Rename, Span> renames = new LinkedHashMap<>();

  private final Map<List<Object>, Span> oldNames = new HashMap<>();

  FormerNames(Resolver resolver) {
    this.resolver = resolver;
    this.symbols = resolver.symbols;
  }

  /** Returns the options but for {@code was}. */
  static List<Option> without(List<Option> options) {
    return options.stream().filter(option -> !option.name().key().equals(OPTION)).toList();
  }

  /** Whether a line is a {@code @tag} with no option but {@code was}. */
  static boolean onlyRenames(Declaration.Tags line) {
    return line.trait() == null && !line.options().isEmpty() && without(line.options()).isEmpty();
  }

  List<Rename> renames() {
    return List.copyOf(renames.keySet());
  }

  void gather(Document document) {
    document.declarations().forEach(this::gather);
    for (Document.Block block : document.blocks()) {
      if (block.kind() == Document.Kind.CONCEPT || block.kind() == Document.Kind.RESPONSE) {
        String keyword = block.kind() == Document.Kind.CONCEPT ? "@concept" : "@signal";
        gather(Kind.EVENT, keyword, "", block.names(), block.options());
      }
    }
  }

  private void gather(Declaration declaration) {
    if (declaration instanceof Declaration.Tags tags) {
      // On a trait's line, `was` could be meant for the trait as well as for a tag.
      List<Name> names =
          Stream.concat(Stream.ofNullable(tags.trait()), tags.tags().stream()).toList();
      gather(Kind.TAG, "@tag", "", names, tags.options());
    } else if (declaration instanceof Declaration.Actor actor) {
      gather(Kind.ACTOR, "@actor", "", List.of(actor.name()), actor.options());
    } else if (declaration instanceof Declaration.Emotions emotions) {
      gather(Kind.VARIABLE, "@emotion", "actor.", emotions.names(), emotions.options());
    } else if (declaration instanceof Declaration.Place place) {
      refuseOthers(place.options(), "a place");
      gather(Kind.PLACE, "@place", "", List.of(place.name()), place.options());
    } else if (declaration instanceof Declaration.Variable variable) {
      String owner = variable.owner() == null ? "actor" : variable.owner().key();
      refuseOthers(variable.options(), "a variable");
      gather(Kind.VARIABLE, "@var", owner + ".", List.of(variable.member()), variable.options());
    } else if (declaration instanceof Declaration.Signals signals) {
      refuseOthers(signals.options(), "a signal");
      List<Name> names = signals.signatures().stream().map(Declaration.Signature::name).toList();
      gather(Kind.EVENT, "@signal", "", names, signals.options());
    }
  }

  private void refuseOthers(List<Option> options, String owner) {
    without(options)
        .forEach(
            option -> resolver.unknownWord(option.name(), "option of " + owner, List.of(OPTION)));
  }

  /** A variable's {@code prefix} is its owner and a dot, which its old name may leave out. */
  private void gather(
      Kind kind, String keyword, String prefix, List<Name> names, List<Option> options) {
    for (Option option : options) {
      if (!option.name().key().equals(OPTION) || names.isEmpty()) {
        continue;
      }
      Name last = names.get(names.size() - 1);
      List<String> olds = option.values().stream().map(value -> oldName(value, prefix)).toList();
      if (names.size() > 1) {
        String example = keyword + " " + last.text() + " [" + option.span().text() + "]";
        resolver.diagnostics.report(
            option.span(), Fault.RENAMES_SEVERAL, Hint.RENAME_ALONE.with(example));
      } else if (olds.isEmpty() || olds.contains("")) {
        new Literals(resolver.diagnostics).badValue(option, "the old name", "[was old-name]");
      } else {
        for (int i = 0; i < olds.size(); i++) {
          add(new Rename(kind, olds.get(i), prefix + last.key()), option.values().get(i).span());
        }
      }
    }
  }

  /** Returns a name in full, or nothing if the value is none. */
  private static String oldName(Expression value, String prefix) {
    if (value instanceof Expression.Member member && !prefix.isEmpty()) {
      String owner = Literals.word(member.owner());
      return owner.isEmpty()
          ? ""
          : (owner.equals("me") ? "actor" : owner) + "." + member.name().key();
    }
    return Literals.word(value).isEmpty() ? "" : prefix + Literals.word(value);
  }

  private void add(Rename rename, Span span) {
    Span other =
        renames.containsKey(rename)
            ? null
            : oldNames.putIfAbsent(List.of(rename.kind(), rename.old()), span);
    if (other != null) {
      resolver.diagnostics.report(
          span, Fault.GIVEN_TWICE, Hint.SEE.with(other.position()), "was " + rename.old());
    } else if (rename.old().equals(rename.now())) {
      resolver.diagnostics.report(
          span, Fault.OLD_NAME_IN_USE, Hint.SAME_NAME.with(), rename.old(), rename.now());
    } else if (rename.kind() == Kind.ACTOR && rename.old().equals(Symbols.PLAYER)) {
      resolver.diagnostics.report(
          span, Fault.OLD_NAME_IN_USE, Hint.PLAYER_STAYS.with(), rename.old(), rename.now());
    } else if (rename.old().startsWith("actor.") != rename.now().startsWith("actor.")) {
      resolver.diagnostics.report(
          span,
          Fault.BAD_VALUE,
          Hint.SAME_OWNER.with(),
          OPTION,
          "a variable with the same kind of owner");
    } else if (renames.putIfAbsent(rename, span) == null) {
      String[] olds = rename.old().split("\\.", -1);
      String[] words = rename.now().split("\\.", -1);
      for (int i = 0; i < words.length; i++) {
        List<String> known =
            Objects.requireNonNullElse(symbols.formerWords.get(words[i]), List.of());
        if (!words[i].equals(olds[i])) {
          symbols.formerWords.put(
              words[i], Stream.concat(known.stream(), Stream.of(olds[i])).toList(), null);
        }
      }
    }
  }

  /** Reports an old name that something still has. Call it once every block has been checked. */
  void checkUnused() {
    renames.forEach(
        (rename, span) -> {
          String old = rename.old();
          Span use =
              switch (rename.kind()) {
                case TAG ->
                    symbols.tags.span(old) != null
                        ? symbols.tags.span(old)
                        : resolver.tagUses.first(old);
                case VARIABLE -> symbols.variables.span(old);
                case ACTOR -> symbols.actors.span(old);
                case PLACE -> symbols.places.span(old);
                case EVENT ->
                    symbols.concepts.has(old)
                        ? symbols.concepts.span(old)
                        : symbols.signals.span(old);
              };
          if (use != null) {
            resolver.diagnostics.report(
                span,
                Fault.OLD_NAME_IN_USE,
                Hint.FINISH_RENAME.with(rename.now(), use.position()),
                old,
                rename.now());
          }
        });
  }
}
