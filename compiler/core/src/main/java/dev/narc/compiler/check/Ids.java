package dev.narc.compiler.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.LineId;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Header;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.text.Caseless;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Derives line ids, and keeps all ids distinct. Recordings and translations are filed under these,
 * so the derivation, which {@code docs/translation-and-voice/line-ids.md} sets out, must never
 * change.
 */
final class Ids {
  private static final int LONGEST_PREFIX = 32;
  private static final Pattern PINNED =
      Pattern.compile("[\\p{L}\\p{Nd}][\\p{L}\\p{M}\\p{Nd}_.-]{0,63}");

  private final Diagnostics diagnostics;
  private final Tracer tracer;
  private final MessageDigest sha256;

  /** How many lines have had each hash so far, at count 0. */
  private final Map<Long, Integer> identical = new HashMap<>();

  private final Map<String, Span> pinnedLines = new HashMap<>();
  private final Map<String, Span> pinnedBranches = new HashMap<>();

  /** A line's hash at count 0, and how many lines had it before. */
  record Derivation(Long hash, int earlier) {}

  Ids(Diagnostics diagnostics, Tracer tracer) {
    this.tracer = tracer;
    this.diagnostics = diagnostics;
    try {
      this.sha256 = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java platform has SHA-256", e);
    }
  }

  /** Returns the spelling of a block: its concepts or signals, sorted. */
  static String block(List<String> events) {
    return String.join(",", events.stream().sorted().toList());
  }

  /** Returns the spelling that a block would have with other names. */
  static String block(List<String> events, UnaryOperator<String> spelling) {
    return block(events.stream().map(spelling).toList());
  }

  /** Returns canonical words, each passed through a function. */
  static String respelt(String words, UnaryOperator<String> spelling) {
    return Stream.of(words.split(" ", -1)).map(spelling).collect(Collectors.joining(" "));
  }

  /** Returns what the derived ids of a block start with. */
  static String prefix(String block) {
    StringBuilder prefix = new StringBuilder();
    for (int i = 0; i < block.length() && block.charAt(i) != ','; i++) {
      if (block.charAt(i) < 0x80 && prefix.length() < LONGEST_PREFIX) {
        prefix.append(block.charAt(i));
      }
    }
    return prefix.isEmpty() || !Character.isLetter(prefix.charAt(0)) ? "line" : prefix.toString();
  }

  /** Returns the spelling of a header, which does not depend on order, case or spacing. */
  static String header(Document.Branch branch, int level) {
    return header(branch, level, UnaryOperator.identity());
  }

  /** Returns the spelling that a header would have with other names. */
  static String header(Document.Branch branch, int level, UnaryOperator<String> spelling) {
    Header.Condition condition = branch.header().condition();
    List<String> spelt = new ArrayList<>();
    for (Header.Term term : branch.terms()) {
      List<String> alternatives = new ArrayList<>();
      for (Header.Atom atom : term.alternatives()) {
        String holder = atom.holder() == null ? "" : spelling.apply(atom.holder().key()) + ".";
        alternatives.add(holder + spelling.apply(atom.tag().key()));
      }
      alternatives.sort(null);
      String sign =
          switch (term.sign()) {
            case PLAIN -> "";
            case NOT -> "!";
            case OPTIONAL -> "?";
          };
      spelt.add(sign + String.join("|", alternatives));
    }
    spelt.sort(null);
    return "#".repeat(level)
        + String.join("_", spelt)
        + (condition == null ? "" : " if " + respelt(condition.canonical(), spelling));
  }

  /** Returns what is written in a branch, but for its id, its marks and its follow-ups. */
  static String content(Document.Branch branch) {
    StringBuilder content = new StringBuilder(header(branch, 1));
    for (Option option : branch.header().options()) {
      if (!option.name().key().equals("id")) {
        content.append(',').append(option.name().key());
        option.values().forEach(value -> content.append(' ').append(value.span().text()));
      }
    }
    branch.lines().forEach(line -> content.append('\n').append(line.text()));
    for (Document.Step step : branch.steps()) {
      content.append('\n');
      content.append(
          step instanceof Document.Cue cue
              ? content(cue)
              : "~" + ((Document.Deed) step).canonical());
    }
    return content.toString();
  }

  static String content(Document.Cue cue) {
    StringBuilder content = new StringBuilder(cue.speaker().key());
    cue.takes().forEach(take -> content.append("\n|").append(take.text()));
    return content.toString();
  }

  /** Returns the hash of the next line with this text. A concept's lines have no speaker. */
  long derive(String block, String header, String speaker, String text) {
    return derive("", block, header, speaker, text).hash();
  }

  /** Returns the derived id of the next line with this text. */
  LineId derive(String prefix, String block, String header, String speaker, String text) {
    String fields = block + "\n" + header + "\n" + speaker + "\n" + Name.normalized(text) + "\n";
    long first = hash(fields, 0);
    int earlier = identical.merge(first, 1, Integer::sum) - 1;
    tracer.derived(first, earlier);
    return new LineId(prefix, earlier == 0 ? first : hash(fields, earlier), first, null);
  }

  /** Counts lines without hashing them, or returns false and counts none if an id would differ. */
  boolean deriveAgain(List<Derivation> derivations) {
    boolean same = true;
    for (Derivation each : derivations) {
      same &= identical.merge(each.hash(), 1, Integer::sum) - 1 == each.earlier();
    }
    if (!same) {
      derivations.forEach(each -> identical.merge(each.hash(), -1, Integer::sum));
    }
    return same;
  }

  private long hash(String fields, int count) {
    return ByteBuffer.wrap(sha256.digest((fields + count).getBytes(UTF_8))).getLong() >>> 4;
  }

  /** Returns the id that a mark pins on a line, or null after reporting. */
  @Nullable String pinLine(Option mark) {
    tracer.did(again -> again.ids.pinLine(mark));
    return pin(mark, pinnedLines, "{@id guard-hey-2}", Hint.COPIED_ID);
  }

  /** Returns the id that an option pins on a branch, case-folded, or nothing after reporting. */
  String pinBranch(Option option) {
    tracer.did(again -> again.ids.pinBranch(option));
    String id = pin(option, pinnedBranches, "[id fire-gossip]", Hint.SEE);
    return id == null ? "" : Caseless.fold(id);
  }

  boolean hasPinnedLines() {
    return !pinnedLines.isEmpty();
  }

  /** Reports a pinned id that is the derived id of another line. Call it once all are pinned. */
  void checkDerived(LineId id, Span line) {
    Span pinned = id.pinned() != null ? null : pinnedLines.get(id.text());
    if (pinned != null) {
      diagnostics.report(
          pinned, Fault.DUPLICATE_ID, Hint.DERIVED_ID.with(line.position(), id.text()), id.text());
    }
  }

  private @Nullable String pin(
      Option option, Map<String, Span> taken, String example, Hint ifTaken) {
    Expression value = Literals.only(option);
    String typed = value == null ? "" : value.span().text();
    String id = Name.normalized(value instanceof Expression.Quoted quoted ? quoted.text() : typed);
    if (!PINNED.matcher(id).matches()) {
      new Literals(diagnostics)
          .badValue(option, "up to 64 letters, digits, `-`, `_` and `.`", example);
      return null;
    }
    // Many file systems cannot tell names apart by case.
    Span other = taken.putIfAbsent(Caseless.fold(id), option.span());
    if (other != null) {
      diagnostics.report(option.span(), Fault.DUPLICATE_ID, ifTaken.with(other.position()), id);
    }
    return id;
  }
}
