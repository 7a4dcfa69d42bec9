package dev.narc.compiler.translation;

import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.check.option.LiteralReader;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Placeholder;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Line;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.Template;
import dev.narc.runtime.core.table.Template.Kind;
import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.core.text.Markers;
import dev.narc.runtime.words.Directive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks the translation of one line against its source, and turns it into a {@link Template}. */
final class TemplateBuilder {
  private static final Template NOTHING = words("");

  private final TranslationChecks checks;
  private final Diagnostics diagnostics;
  private final List<Placeholder> placeholders;

  /** What can be selected by, with the source's own placeholders above the roles. */
  private final Map<String, Integer> slots = new HashMap<>();

  private final SituatedLine entry;
  private final Map<String, TextKind> kinds;

  TemplateBuilder(SituatedLine entry, StoryNames story, TranslationChecks checks) {
    this.entry = entry;
    this.kinds = ShownKinds.in(entry, story);
    this.checks = checks;
    this.diagnostics = checks.diagnostics();
    this.placeholders = Placeholder.allOf(entry.line().text());
    // Any other speaker may turn out to be `me`, and would then be speaking to `you`.
    if (Set.of("me", "you").contains(entry.speaker().role())
        || entry.flatBranch().kind() == FlatBranch.Kind.SCENE) {
      slots.put(entry.listener().role(), Template.LISTENER);
    }
    slots.put(entry.speaker().role(), Template.SPEAKER);
    slots.putIfAbsent("speaker", Template.SPEAKER);
    slots.putIfAbsent("listener", Template.LISTENER);
    for (int i = 0; i < placeholders.size(); i++) {
      slots.put(placeholders.get(i).spelling(), Template.FIRST + i);
    }
  }

  static Template words(String text) {
    return Template.words(Markers.replacedIn(text));
  }

  /** Returns a whole line, which is plain words unless it needs to be of the given kind. */
  Template line(Kind kind, List<Line.Piece> pieces) {
    List<Template> parts = pieces(pieces, -1);
    return kind == Kind.SEQUENCE && parts.size() == 1 && parts.get(0).kind() == Kind.WORDS
        ? parts.get(0)
        : new Template(kind, 0, Placeholder.digest(placeholders), "", parts);
  }

  /**
   * Checks a run of pieces, in which {@code #} stands for the slot {@code number} unless that is
   * -1.
   */
  private List<Template> pieces(List<Line.Piece> pieces, int number) {
    return pieces.stream().map(each -> piece(each, number)).toList();
  }

  private Template piece(Line.Piece piece, int number) {
    return switch (piece.kind()) {
      case WORDS -> words(((Line.Words) piece).text());
      case HASH -> number < 0 ? words("#") : fill(number);
      case VALUE -> {
        Span value = ((Line.Value) piece).expression().span();
        yield shown(value.text(), value);
      }
      case CALL -> shown(((Line.Call) piece).typed(), ((Line.Call) piece).concept().span());
      case ALTERNATIVES -> alternatives((Line.Alternatives) piece, number);
      case SELECTION -> selection((Line.Selection) piece, number);
      case DIRECTIVE -> directive((Line.Directive) piece, number);
    };
  }

  private Template directive(Line.Directive written, int number) {
    Optional<Directive> directive = checks.directives().check(written);
    List<Line.Piece> text = written.text();
    Template inside = text == null ? NOTHING : Template.sequence(pieces(text, number));
    return directive
        .map(
            each ->
                Template.sequence(
                    List.of(
                        Template.words(each.opening(text != null)),
                        inside,
                        Template.words(Directive.CLOSING))))
        .orElse(NOTHING);
  }

  private Template shown(String typed, Span span) {
    int slot = slots.getOrDefault(Placeholder.spell(typed), -1);
    return slot < Template.FIRST || typeOf(slot) == Type.PLACE
        ? unknown(typed, span, false)
        : fill(slot);
  }

  private static Template fill(int slot) {
    return new Template(Kind.FILL, slot, 0, "", List.of());
  }

  private Template alternatives(Line.Alternatives set, int number) {
    int slot = slots.getOrDefault(Placeholder.spellAlternatives(set.arms().size()), -1);
    if (slot < 0) {
      diagnostics.report(
          set.span(),
          Fault.UNKNOWN_PLACEHOLDER,
          Hint.KEEP_ALTERNATIVES.with(),
          "`{~…}` with " + set.arms().size() + " arms");
      return NOTHING;
    }
    return new Template(
        Kind.ALTERNATIVES,
        slot,
        0,
        "",
        set.arms().stream().map(arm -> Template.sequence(pieces(arm, number))).toList());
  }

  private Template selection(Line.Selection selection, int outerNumber) {
    // A call of the project's own `ordinal` is among the line's placeholders.
    Expression ranked =
        slots.containsKey(Placeholder.spell(selection.subject().span().text()))
            ? null
            : selection.ranked();
    Span subject = (ranked == null ? selection.subject() : ranked).span();
    SelectionChecker arms = ranked == null ? checks.counts() : checks.ordinals();
    String spelling = Placeholder.spell(subject.text());
    int slot = slots.getOrDefault(spelling, -1);
    if (slot < 0) {
      return unknown(subject.text(), subject, true);
    }
    if (ranked != null && typeOf(slot) != Type.NUMBER) {
      diagnostics.report(
          subject,
          Fault.WRONG_TYPE,
          Hint.FORM.with("{?ordinal(me.visits) one: #st | other: #th}"),
          LiteralReader.describe(typeOf(slot)),
          LiteralReader.describe(Type.NUMBER));
      return NOTHING;
    }
    int number = typeOf(slot) == Type.NUMBER ? slot : outerNumber;
    return new Template(
        Kind.SELECTION,
        slot,
        0,
        "",
        arms.check(selection, typeOf(slot), textKeys(spelling), arm -> pieces(arm, number)));
  }

  /** Returns the texts that the source selects by, and for text of a kind all its values. */
  private Set<String> textKeys(String spelling) {
    Set<String> keys = new HashSet<>();
    TextKind kind = kinds.get(spelling);
    if (kind != null) {
      kind.values().forEach(value -> keys.add(value.name()));
    }
    for (TextPiece piece : entry.line().text().flatten().toList()) {
      if (piece instanceof TextPiece.Selection selection
          && Placeholder.spell(selection.typed()).equals(spelling)) {
        for (TextPiece.Arm arm : selection.arms()) {
          List<Expr> compared = arm.test().operands();
          if (compared.size() == 2
              && compared.get(1) instanceof Expr.Constant key
              && key.value() instanceof String text) {
            keys.add(Name.keyOf(text));
          }
        }
      }
    }
    return keys;
  }

  private Type typeOf(int slot) {
    if (slot < Template.FIRST) {
      return Type.ACTOR;
    }
    Expr value = placeholders.get(slot - Template.FIRST).value();
    return value == null ? Type.SPEECH : value.type();
  }

  private Template unknown(String typed, Span span, boolean selects) {
    List<String> known = new ArrayList<>();
    for (Placeholder each : placeholders) {
      Expr value = each.value();
      if (value == null
          ? !selects && each.piece() instanceof TextPiece.Call
          : selects || value.type() != Type.PLACE) {
        known.add(each.spelling());
      }
    }
    known.addAll(selects ? List.of("speaker", "listener") : List.of());
    List<String> braced =
        known.stream().map(each -> selects ? "{?" + each + " …}" : "{" + each + "}").toList();
    diagnostics.report(
        span,
        Fault.UNKNOWN_PLACEHOLDER,
        known.isEmpty()
            ? Hint.NO_PLACEHOLDERS.with()
            : Hint.KEEP_PLACEHOLDERS.with(Spelling.list(braced)),
        selects ? "`" + typed + "`" : "`{" + typed + "}`");
    return NOTHING;
  }
}
