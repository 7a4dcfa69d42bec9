package dev.narc.compiler.translation;

import dev.narc.compiler.check.expr.Plurals;
import dev.narc.compiler.check.expr.UsualForms;
import dev.narc.compiler.check.option.LiteralReader;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Line;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Template;
import dev.narc.runtime.core.table.Template.Kind;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Checks the keys of a translation's selections, by its language's plural rules and the project's
 * tags.
 */
final class SelectionChecker {

  private static final int MOST_LISTED = 30;

  private final Plurals plurals;
  private final String language;
  private final Set<String> ownTags;

  /** The project's tags, and the actors' names, since each actor carries its own as a tag. */
  private final Set<String> tags;

  private final Diagnostics diagnostics;

  private final UsualForms forms;

  SelectionChecker(Plurals plurals, Declarations names, Diagnostics diagnostics) {
    this.plurals = plurals;
    this.language = plurals.language();
    this.ownTags = names.tags().stream().map(Declarations.Tag::name).collect(Collectors.toSet());
    this.tags =
        Stream.concat(ownTags.stream(), names.actors().stream().map(Declarations.Resident::name))
            .collect(Collectors.toSet());
    this.diagnostics = diagnostics;
    this.forms = new UsualForms(plurals);
  }

  /**
   * Returns the arms in the order in which they are tried.
   *
   * @param texts the keys that the source has, if its subject is text
   */
  List<Template> check(
      Line.Selection selection,
      Type type,
      Set<String> texts,
      Function<List<Line.Piece>, List<Template>> inside) {
    List<Template> arms = new ArrayList<>();
    Set<String> keys = new HashSet<>();
    for (Line.Arm arm : selection.arms()) {
      Span key = arm.key().span();
      if (!keys.add(Name.keyOf(key.text()))) {
        diagnostics.report(key, Fault.GIVEN_TWICE, Hint.REMOVE_ONE.with(), key.text());
      }
      arms.add(arm(arm.key(), type, texts, inside.apply(arm.pieces())));
    }
    if (!keys.contains("other")) {
      diagnostics.report(selection.span(), Fault.NO_OTHER, Hint.ADD_OTHER.with());
    }
    if (arms.stream().anyMatch(arm -> arm.kind() == Kind.IF_FORM)) {
      forms.findMissing(
          keys,
          (form, advice) ->
              diagnostics.report(selection.span(), Fault.MISSING_FORM, advice, language, form));
    }
    // As in the source, an exact number comes before any plural form, and `other` last.
    arms.sort(
        Comparator.comparingInt(
            arm -> arm.kind() == Kind.SEQUENCE ? 2 : arm.kind() == Kind.IF_FORM ? 1 : 0));
    return arms;
  }

  private Template arm(Expression key, Type type, Set<String> texts, List<Template> parts) {
    String word = key.word();
    if (word.equals("other")) {
      return Template.sequence(parts);
    } else if (type == Type.TEXT || (type == Type.BOOL && key instanceof Expression.Truth)) {
      String text = key instanceof Expression.Quoted quoted ? quoted.text() : key.span().text();
      if (!texts.isEmpty()) {
        warnUnless(texts, Name.keyOf(text), key, "arm");
      }
      return new Template(Kind.IF_TEXT, 0, 0, text, parts);
    } else if (type == Type.NUMBER && key instanceof Expression.Quantity number) {
      return new Template(
          Kind.IF_NUMBER, 0, new LiteralReader(diagnostics).number(number), "", parts);
    } else if (type == Type.NUMBER && forms.names().contains(word)) {
      return new Template(Kind.IF_FORM, 0, plurals.position(word), "", parts);
    } else if (!type.isNumeric() && !word.isEmpty()) {
      warnUnless(tags, word, key, "tag");
      return new Template(Kind.IF_TAG, 0, ownTags.contains(word) ? 1 : 0, word, parts);
    }
    if (type == Type.NUMBER) {
      List<String> known = Stream.concat(forms.names().stream(), Stream.of("other")).toList();
      Hint.Advice advice =
          switch (word) {
            case "zero" -> Hint.EXACT_ZERO.with();
            case "one" -> Hint.EXACT_ONE.with();
            default -> Hint.ONE_OF.with(Spelling.list(known));
          };
      diagnostics.report(key.span(), Fault.UNKNOWN_FORM, advice, language, key.span().text());
    } else {

      diagnostics.report(
          key.span(),
          Fault.BAD_KEY,
          Hint.KEYS.with(type == Type.BOOL ? "`true`, `false`" : "tags"),
          key.span().text(),
          LiteralReader.describe(type));
    }
    return TemplateBuilder.words("");
  }

  private void warnUnless(Set<String> known, String word, Expression key, String what) {
    if (!known.contains(word)) {
      String some = Spelling.list(known.stream().sorted().limit(MOST_LISTED).toList());
      diagnostics.report(
          key.span(),
          Fault.UNKNOWN_KEY,
          Hint.KEEP_KEYS.with(known.size() > MOST_LISTED ? some + " and more" : some),
          what,
          key.span().text());
    }
  }
}
