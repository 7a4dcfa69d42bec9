package dev.narc.compiler.translation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.check.expr.Plurals;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.compiler.language.Language;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.StyleRemover;
import dev.narc.compiler.syntax.TranslationParser;
import dev.narc.runtime.core.table.PluralRule;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.Template;
import dev.narc.runtime.core.table.Texts;
import dev.narc.runtime.languages.PackFile;
import dev.narc.runtime.languages.ServedLanguages;
import dev.narc.runtime.words.TextChange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks one language's translations, and gathers them into a pack. */
final class PackBuilder {
  private static final Pattern EDGES =
      Pattern.compile("(?U)^[\\s\\uFEFF]++|(?<![\\s\\uFEFF])[\\s\\uFEFF]++\\z");

  private final Plurals plurals;
  private final StoryNames story;
  private final Diagnostics diagnostics;
  private final TranslationParser parser;
  private final TranslationChecks checks;

  /** Reads the source's own lines again, of which all that is wrong has been reported. */
  private final TranslationChecks silentChecks;

  private final Map<String, TranslatableText> messages = new HashMap<>();
  private final SortedMap<String, Template> templates = new TreeMap<>();
  private int held;

  PackBuilder(Project project, String language, Diagnostics diagnostics) {
    this.plurals = new Plurals(language);
    this.story = project.names().story();
    this.diagnostics = diagnostics;
    this.parser = new TranslationParser(diagnostics);
    this.checks = TranslationChecks.of(project, plurals, diagnostics);
    this.silentChecks = TranslationChecks.of(project, plurals, new Diagnostics());
    TranslatableText.allOf(project)
        .forEach(message -> messages.put(Name.keyOf(message.id()), message));
  }

  void add(Translation translation, String path) {
    String text = trimmed(translation.text());
    if (text.isEmpty() || translation.status() == Translation.Status.OBSOLETE) {
      return;
    }
    SourceFile file = new SourceFile(path, path, text.getBytes(UTF_8));
    SourceLine line = new SourceLine(file, translation.line(), 0, file.firstLine().end());
    TranslatableText message = messages.get(Name.keyOf(translation.id()));
    if (message == null) {
      diagnostics.report(
          line.beginning(), Fault.UNKNOWN_ID, Hint.EXPORT_AGAIN.with(), translation.id());
    } else if (translation.status() == Translation.Status.NEEDS_REVIEW) {
      held++;
    } else if (!translation.source().isEmpty() && !isSame(translation.source(), message.text())) {
      diagnostics.report(
          line.beginning(), Fault.STALE_TRANSLATION, Hint.NOW_READS.with(message.text()));
      held++;
    } else if (line.isTooLong()) {
      diagnostics.report(line.beginning(), Fault.LINE_TOO_LONG, Hint.SPLIT_LINE.with());
    } else if (line.text().length() < text.length()) {
      int end = line.text().codePointCount(0, line.text().length());
      diagnostics.report(
          new Span(line, end, end),
          Fault.NOT_IN_TRANSLATION,
          Hint.JOIN_LINES.with(),
          "a line break");
    } else {
      check(message, line).ifPresent(template -> keep(message, template, line));
    }
  }

  private Optional<Template> check(TranslatableText message, SourceLine line) {
    SituatedLine entry = message.entry();
    return entry == null
        ? Optional.of(TemplateBuilder.words(line.text()))
        : parser
            .parse(line)
            .map(
                pieces -> {
                  new FullWidthChecker(line, message.text(), diagnostics).check(pieces);
                  return new TemplateBuilder(entry, story, checks)
                      .line(Template.Kind.SEQUENCE, pieces);
                });
  }

  private void keep(TranslatableText message, Template template, SourceLine line) {
    Template other = templates.put(message.id(), template);
    if (other != null && !other.equals(template)) {
      diagnostics.report(line.beginning(), Fault.GIVEN_TWICE, Hint.REMOVE_ONE.with(), message.id());
    }
  }

  void addPseudo() {
    for (TranslatableText message : messages.values()) {
      if (hasLetters(message)) {
        templates.put(
            message.id(), PseudoTranslator.of(asInSource(message, Template.Kind.SEQUENCE)));
      }
    }
  }

  private Template asInSource(TranslatableText message, Template.Kind kind) {
    SituatedLine entry = message.entry();
    if (entry == null) {
      return TemplateBuilder.words(message.text());
    }

    // Taking a mark out of a line can bring a space and two slashes together, so this may not
    // parse.
    return new TranslationParser(silentChecks.diagnostics())
        .parse(SourceFile.of("", message.text()).firstLine())
        .map(pieces -> new TemplateBuilder(entry, story, silentChecks).line(kind, pieces))
        .orElse(TemplateBuilder.words(message.text()));
  }

  PackResult finish(String code, ServedLanguages reach) {
    List<TranslatableText> wanted =
        messages.values().stream().filter(PackBuilder::hasLetters).toList();
    int translated = (int) wanted.stream().filter(each -> templates.containsKey(each.id())).count();
    // Nobody translates `{#hello} {#rumour}`, and yet what it calls must come out translated.
    for (TranslatableText message : messages.values()) {
      if (!hasLetters(message)) {
        templates.computeIfAbsent(message.id(), id -> asInSource(message, Template.Kind.COPY));
      }
    }
    return new PackResult(
        diagnostics.sorted(),
        diagnostics.hasErrors() ? Optional.empty() : Optional.of(pack(code, reach)),
        wanted.size(),
        translated,
        held);
  }

  private PackFile pack(String code, ServedLanguages reach) {
    List<String> texts = new ArrayList<>();
    Map<Integer, Template> withMarkup = new TreeMap<>();
    for (Template template : templates.values()) {
      if (template.kind() != Template.Kind.WORDS) {
        withMarkup.put(texts.size(), template);
      }
      texts.add(template.text());
    }
    return new PackFile(
        code,
        new Language(plurals.language()).point(),
        Stream.of(plurals, plurals.ordinals())
            .flatMap(rules -> PluralRule.FORMS.stream().map(rules::rule))
            .toList(),
        Texts.of(List.copyOf(templates.keySet())),
        Texts.of(texts),
        withMarkup,
        templates.keySet().stream()
            .mapToInt(id -> Objects.requireNonNull(messages.get(Name.keyOf(id))).fingerprint())
            .toArray(),
        reach);
  }

  private static boolean hasLetters(TranslatableText message) {
    SituatedLine entry = message.entry();
    return entry == null || entry.line().text().flatten().anyMatch(PackBuilder::addsLetters);
  }

  private static boolean addsLetters(TextPiece piece) {
    if (piece instanceof TextPiece.Directed directed) {
      TextChange change = TextChange.named(directed.directive().name());
      return change == TextChange.ARTICLE || change == TextChange.PARTICLE;
    }
    return piece instanceof TextPiece.Words words
        && words.text().codePoints().anyMatch(Character::isLetter);
  }

  /** A translation holds whatever styles its source gains or loses. */
  private static boolean isSame(String one, String other) {
    return Name.normalized(StyleRemover.remove(trimmed(one)))
        .equals(Name.normalized(StyleRemover.remove(trimmed(other))));
  }

  private static String trimmed(String text) {
    return EDGES.matcher(text).replaceAll("");
  }
}
