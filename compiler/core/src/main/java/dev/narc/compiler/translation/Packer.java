package dev.narc.compiler.translation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.catalogue.Entry;
import dev.narc.compiler.check.expr.Plurals;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Piece;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.language.Language;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.TranslationParser;
import dev.narc.runtime.core.table.PluralRule;
import dev.narc.runtime.core.table.Template;
import dev.narc.runtime.core.table.Texts;
import dev.narc.runtime.languages.PackFile;
import dev.narc.runtime.languages.ServedLanguages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Gathers the wordings of one language. */
final class Packer {
  private static final Pattern EDGES =
      Pattern.compile("(?U)^[\\s\\uFEFF]++|(?<![\\s\\uFEFF])[\\s\\uFEFF]++\\z");

  private final Plurals plurals;
  private final Diagnostics diagnostics;
  private final TranslationParser parser;
  private final Arms arms;

  /** Reads the source's own lines again, of which all that is wrong has been reported. */
  private final Arms quietArms;

  private final Map<String, Message> messages = new HashMap<>();
  private final SortedMap<String, Template> wordings = new TreeMap<>();
  private int held;

  Packer(Project project, String language, Diagnostics diagnostics) {
    this.plurals = new Plurals(language);
    this.diagnostics = diagnostics;
    this.parser = new TranslationParser(diagnostics);
    this.arms = new Arms(plurals, project.names(), diagnostics);
    this.quietArms = new Arms(plurals, project.names(), new Diagnostics());
    Message.allOf(project).forEach(message -> messages.put(Name.keyOf(message.id()), message));
  }

  void add(Translation translation, String path) {
    String text = trimmed(translation.text());
    if (text.isEmpty() || translation.status() == Translation.Status.OBSOLETE) {
      return;
    }
    SourceFile file = new SourceFile(path, path, text.getBytes(UTF_8));
    SourceLine line = new SourceLine(file, translation.line(), 0, file.firstLine().end());
    Message message = messages.get(Name.keyOf(translation.id()));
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
      check(message, line).ifPresent(wording -> keep(message, wording, line));
    }
  }

  private Optional<Template> check(Message message, SourceLine line) {
    Entry entry = message.entry();
    return entry == null
        ? Optional.of(Wordings.words(line.text()))
        : parser
            .parse(line)
            .map(
                pieces -> {
                  new FullWidth(line, message.text(), diagnostics).check(pieces);
                  return new Wordings(entry, arms, diagnostics)
                      .line(Template.Kind.SEQUENCE, pieces);
                });
  }

  private void keep(Message message, Template wording, SourceLine line) {
    Template other = wordings.put(message.id(), wording);
    if (other != null && !other.equals(wording)) {
      diagnostics.report(line.beginning(), Fault.GIVEN_TWICE, Hint.REMOVE_ONE.with(), message.id());
    }
  }

  void addPseudo() {
    for (Message message : messages.values()) {
      if (hasLetters(message)) {
        wordings.put(message.id(), Pseudo.of(asInSource(message, Template.Kind.SEQUENCE)));
      }
    }
  }

  private Template asInSource(Message message, Template.Kind kind) {
    Entry entry = message.entry();
    if (entry == null) {
      return Wordings.words(message.text());
    }
    Diagnostics unheeded = new Diagnostics();
    // Taking a mark out of a line can bring a space and two slashes together, so this may not
    // parse.
    return new TranslationParser(unheeded)
        .parse(SourceFile.of("", message.text()).firstLine())
        .map(pieces -> new Wordings(entry, quietArms, unheeded).line(kind, pieces))
        .orElse(Wordings.words(message.text()));
  }

  Packing finish(String code, ServedLanguages reach) {
    List<Message> wanted = messages.values().stream().filter(Packer::hasLetters).toList();
    int translated = (int) wanted.stream().filter(each -> wordings.containsKey(each.id())).count();
    // Nobody translates `{#hello} {#rumour}`, and yet what it calls must come out translated.
    for (Message message : messages.values()) {
      if (!hasLetters(message)) {
        wordings.computeIfAbsent(message.id(), id -> asInSource(message, Template.Kind.COPY));
      }
    }
    return new Packing(
        diagnostics.sorted(),
        diagnostics.hasErrors() ? Optional.empty() : Optional.of(pack(code, reach)),
        wanted.size(),
        translated,
        held);
  }

  private PackFile pack(String code, ServedLanguages reach) {
    List<String> texts = new ArrayList<>();
    Map<Integer, Template> templates = new TreeMap<>();
    for (Template wording : wordings.values()) {
      if (wording.kind() != Template.Kind.WORDS) {
        templates.put(texts.size(), wording);
      }
      texts.add(wording.text());
    }
    return new PackFile(
        code,
        new Language(plurals.language()).point(),
        PluralRule.FORMS.stream().map(plurals::rule).toList(),
        Texts.of(List.copyOf(wordings.keySet())),
        Texts.of(texts),
        templates,
        wordings.keySet().stream()
            .mapToInt(id -> Objects.requireNonNull(messages.get(Name.keyOf(id))).fingerprint())
            .toArray(),
        reach);
  }

  private static boolean hasLetters(Message message) {
    Entry entry = message.entry();
    return entry == null
        || entry
            .line()
            .text()
            .flatten()
            .anyMatch(
                piece ->
                    piece instanceof Piece.Words words
                        && words.text().codePoints().anyMatch(Character::isLetter));
  }

  private static boolean isSame(String one, String other) {
    return Name.normalized(trimmed(one)).equals(Name.normalized(trimmed(other)));
  }

  private static String trimmed(String text) {
    return EDGES.matcher(text).replaceAll("");
  }
}
