package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.state.DelayedSignal;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.LineRef;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.Placeholders;
import dev.narc.runtime.core.table.WordsSection;
import dev.narc.runtime.core.text.Markers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the last request said: a part for each choice that stood, in the order in which they began,
 * and the text that they make. It is scratch space, good until the next request.
 */
public final class LineDraft {
  /** One choice of a branch and a line. */
  public static final class Part {
    private int concept;
    private int branch;
    private int line;
    private int template;
    private @Nullable Entity listener;
    private int textStart;
    private int firstAlternative;

    /** The part that called this one, by which node, and where in the text the call ended. */
    private int caller;

    private int site;
    private int textEnd;

    /** For each placeholder of its line, its value if it has one. */
    private List<List<Object>> values = List.of();

    /** When it began, and when its branch was last found to have no more to give. */
    private long began;

    private long exhausted;

    /** Returns the concept, or -1 for a script's own line. */
    public int concept() {
      return concept;
    }

    public int branch() {
      return branch;
    }

    /** Returns the line, or -1 for a branch that has none. */
    public int line() {
      return line;
    }

    @Nullable Entity listener() {
      return listener;
    }
  }

  final List<DelayedSignal> delayedSignals = new ArrayList<>();

  private final Layout layout;
  private final List<Part> parts = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();

  /** For each set of alternatives that was reached: the part, the arm taken, and how many arms. */
  private final IntStack alternatives = new IntStack();

  private int size;
  private String speaker = "";

  /** Counts parts begun and branches found exhausted, so that each has a moment of its own. */
  private long moment;

  LineDraft(Layout layout) {
    this.layout = layout;
  }

  /** Returns the number of parts, which is 0 if nothing fitted. */
  public int size() {
    return size;
  }

  /** Returns the name of whoever says it. */
  public String speaker() {
    return speaker;
  }

  void setSpeaker(Entity entity) {
    speaker = entity.name();
  }

  public Part part(int index) {
    return parts.get(index);
  }

  /** Returns the signals that its lines are marked to be followed by. */
  public List<DelayedSignal> delayedSignals() {
    return delayedSignals.isEmpty() ? List.of() : List.copyOf(delayedSignals);
  }

  /** Whether a part's line is only a call, and so stands for the line that it called. */
  public boolean isOnlyCall(int index) {
    int template = part(index).template;
    return template >= 0 && layout.code().op(template) == Op.CALL;
  }

  /** Whether a part's line is only a call, or would be without its styles. */
  boolean standsForCall(int index) {
    WordsSection words = layout.words();
    return isOnlyCall(index) || (words != null && words.isStyledCall(part(index).line));
  }

  /** Whether anything is said. Silent branches, and empty alternatives, can leave nothing. */
  public boolean hasWords() {
    return size > 0 && (isPlain(size - 1) || !Markers.isBlank(text));
  }

  /** Whether the last part is a plain line, and its text is the whole text. */
  private boolean isPlain(int last) {
    for (int i = 0; i < last; i++) {
      if (!isOnlyCall(i)) {
        return false;
      }
    }
    return part(last).line >= 0 && part(last).template < 0;
  }

  /** Whether there is nothing to what was said but its last part, a plain line. */
  public boolean isOnePlainLine() {
    for (int i = 0; i < size - 1; i++) {
      if (!isOnlyCall(i) || layout.lines().marks(part(i).line).reachesEngine()) {
        return false;
      }
    }
    return isPlain(size - 1);
  }

  /** Returns the words that it shows, without spaces at their ends, and cut at the limit. */
  public String text() {
    if (isPlain(size - 1)) {
      return layout.lines().text(part(size - 1).line);
    }
    WordsSection words = layout.words();
    return words == null ? LineLengthLimit.finish(text) : words.text(text.toString());
  }

  /** Returns for each part the arms that it took, in the order of the text and counted from 0. */
  public List<List<Integer>> alternatives() {
    List<List<Integer>> arms = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      arms.add(new ArrayList<>());
    }
    for (int i = 0; i < alternatives.size(); i += 3) {
      arms.get(alternatives.get(i)).add(alternatives.get(i + 1));
    }
    return arms;
  }

  /** Returns what it is made of, or null if it is only calls that ended in silence. */
  @Nullable TranslatableLine translatable() {
    List<List<List<Object>>> fills = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      List<List<Object>> copy = new ArrayList<>();
      part(i).values.forEach(value -> copy.add(new ArrayList<>(value)));
      fills.add(copy);
    }
    for (int i = 0; i < alternatives.size(); i += 3) {
      int[] nodes = placeholders(alternatives.get(i));
      for (int at = 0; at < nodes.length; at++) {
        if (layout.code().op(nodes[at]) == Op.ALTERNATIVES
            && layout.code().operandCount(nodes[at]) == alternatives.get(i + 2)) {
          fills.get(alternatives.get(i)).get(at).add((double) alternatives.get(i + 1));
        }
      }
    }
    // A part comes after its caller, so going backwards finishes each before it is needed.
    TranslatableLine translatable = null;
    for (int i = size - 1; i >= 0; i--) {
      Part part = part(i);
      translatable =
          part.line < 0 ? null : isOnlyCall(i) ? translatable : translatable(i, fills.get(i));
      int[] nodes = i == 0 ? Placeholders.NO_NODES : placeholders(part.caller);
      for (int at = 0; at < nodes.length; at++) {
        if (nodes[at] == part.site) {
          fills.get(part.caller).get(at).add(0, translatable == null ? "" : translatable);
        }
      }
    }
    return translatable;
  }

  private TranslatableLine translatable(int index, List<List<Object>> fills) {
    Part part = part(index);
    String words =
        part.template < 0
            ? layout.lines().text(part.line)
            : text.substring(part.textStart, index == 0 ? text.length() : part.textEnd);
    return new TranslatableLine(
        layout.lineId(part.branch, part.line),
        words,
        listenerOf(index),
        layout.placeholders().digest(part.line),
        layout.language().fingerprint(layout.lines(), part.line),
        fills);
  }

  /** Returns the name of whoever a part is said to, or empty text. */
  public String listenerOf(int index) {
    Entity listener = part(index).listener;
    return listener == null ? "" : listener.name();
  }

  private int[] placeholders(int index) {
    return part(index).template < 0
        ? Placeholders.NO_NODES
        : layout.placeholders().nodes(part(index).line);
  }

  boolean isTooLong() {
    return LineLengthLimit.isTooLong(text);
  }

  boolean uses(int branch) {
    for (int i = 0; i < size; i++) {
      if (part(i).branch == branch) {
        return true;
      }
    }
    return false;
  }

  /** Notes that a branch has nothing to give, which may be only because a part has used it. */
  void noteExhausted(int branch) {
    for (int i = 0; i < size; i++) {
      if (part(i).branch == branch) {
        part(i).exhausted = ++moment;
      }
    }
  }

  long moment() {
    return moment;
  }

  /** Returns the last part whose branch has been found exhausted since a moment, or -1. */
  int lastExhausted(long since) {
    int index = size - 1;
    while (index >= 0 && part(index).exhausted <= since) {
      index--;
    }
    return index;
  }

  /**
   * Whether the parts up to one are still those of a moment. If so, those that have been found
   * exhausted since then are found so again.
   */
  boolean stillExhausts(int last, long since) {
    if (last >= size || (last >= 0 && part(last).began > since)) {
      return false;
    }
    for (int i = 0; i <= last; i++) {
      part(i).exhausted = part(i).exhausted > since ? ++moment : part(i).exhausted;
    }
    return true;
  }

  /** Returns the line of each part. */
  public List<LineRef> lines() {
    List<LineRef> lines = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      Part part = part(i);
      lines.add(
          new LineRef(
              part.branch,
              part.line < 0 ? -1 : part.line - layout.branches().firstLine(part.branch)));
    }
    return lines;
  }

  void begin(int concept, int branch, int line, int template, @Nullable Entity listener) {
    if (size == parts.size()) {
      parts.add(new Part());
    }
    Part part = parts.get(size++);
    part.concept = concept;
    part.began = ++moment;
    part.branch = branch;
    part.line = line;
    part.template = template;
    part.listener = listener;
    part.textStart = text.length();
    part.firstAlternative = alternatives.size();
    if (!part.values.isEmpty()) {
      part.values = List.of();
    }
  }

  /** Ends a part that another has called. */
  void endCall(int index, int caller, int site) {
    Part part = part(index);
    part.caller = caller;
    part.site = site;
    part.textEnd = text.length();
  }

  void setValues(int index, List<List<Object>> values) {
    part(index).values = values;
  }

  /** Drops a part, and all that was added since it began. */
  void dropFrom(int index) {
    if (index < size) {
      if (text.length() > 0) {
        text.setLength(part(index).textStart);
      }
      alternatives.truncate(part(index).firstAlternative);
      size = index;
    }
  }

  void append(String words) {
    LineLengthLimit.append(text, words);
  }

  int alternativesTaken() {
    return alternatives.size() / 3;
  }

  void takeAlternative(int part, int arm, int arms) {
    alternatives.push(part);
    alternatives.push(arm);
    alternatives.push(arms);
  }
}
