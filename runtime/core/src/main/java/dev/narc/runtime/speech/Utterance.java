package dev.narc.runtime.speech;

import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Sequel;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Limits;
import dev.narc.runtime.table.Op;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the last request said: a part for each choice that stood, in the order in which they began,
 * and the text that they make. It is scratch space, good until the next request.
 */
public final class Utterance {
  /** One choice of a branch and a line. */
  public static final class Part {
    private int concept;
    private int branch;
    private int line;
    private int template;
    private @Nullable Entity listener;
    private int textStart;
    private int firstAlternative;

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

  final List<Sequel> sequels = new ArrayList<>();

  private final Layout layout;
  private final List<Part> parts = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();

  /** Pairs of a part and the arm that it took, for each set of alternatives. */
  private final Ints alternatives = new Ints();

  private int size;

  Utterance(Layout layout) {
    this.layout = layout;
  }

  /** Returns the number of parts, which is 0 if nothing fitted. */
  public int size() {
    return size;
  }

  public Part part(int index) {
    return parts.get(index);
  }

  /** Returns the signals that its lines are marked to be followed by. */
  public List<Sequel> sequels() {
    return sequels.isEmpty() ? List.of() : List.copyOf(sequels);
  }

  /** Whether a part's line is only a call, and so stands for the line that it called. */
  public boolean isOnlyCall(int index) {
    int template = part(index).template;
    return template >= 0 && layout.code().op(template) == Op.CALL;
  }

  /** Whether anything is said. Silent branches, and empty alternatives, can leave nothing. */
  public boolean hasWords() {
    return size > 0 && (isPlain(size - 1) || !isBlank());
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

  /** Returns the text without spaces at its ends, cut at the limit. */
  public String text() {
    if (isPlain(size - 1)) {
      return layout.lines().text(part(size - 1).line);
    }
    int start = 0;
    int end = lengthWithinLimit();
    while (start < end && text.charAt(start) == ' ') {
      start++;
    }
    while (start < end && text.charAt(end - 1) == ' ') {
      end--;
    }
    return text.substring(start, end);
  }

  /** Returns for each part the arms that it took, in the order of the text and counted from 0. */
  public List<List<Integer>> alternatives() {
    List<List<Integer>> arms = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      arms.add(new ArrayList<>());
    }
    for (int i = 0; i < alternatives.size(); i += 2) {
      arms.get(alternatives.get(i)).add(alternatives.get(i + 1));
    }
    return arms;
  }

  boolean isTooLong() {
    return text.length() > Limits.LINE_BYTES / 3 && lengthWithinLimit() < text.length();
  }

  private int lengthWithinLimit() {
    int length = 0;
    for (int bytes = 0; length < text.length(); ) {
      int codePoint = text.codePointAt(length);
      bytes += codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
      if (bytes > Limits.LINE_BYTES) {
        break;
      }
      length += Character.charCount(codePoint);
    }
    return length;
  }

  private boolean isBlank() {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) != ' ') {
        return false;
      }
    }
    return true;
  }

  boolean uses(int branch) {
    for (int i = 0; i < size; i++) {
      if (part(i).branch == branch) {
        return true;
      }
    }
    return false;
  }

  void begin(int concept, int branch, int line, int template, @Nullable Entity listener) {
    if (size == parts.size()) {
      parts.add(new Part());
    }
    Part part = parts.get(size++);
    part.concept = concept;
    part.branch = branch;
    part.line = line;
    part.template = template;
    part.listener = listener;
    part.textStart = text.length();
    part.firstAlternative = alternatives.size();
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

  /** Keeps just enough beyond the limit to tell that it was passed. */
  void append(String words) {
    int room = Limits.LINE_BYTES + 2 - text.length();
    text.append(words, 0, Math.min(room, words.length()));
  }

  int alternativesTaken() {
    return alternatives.size() / 2;
  }

  void takeAlternative(int part, int arm) {
    alternatives.push(part);
    alternatives.push(arm);
  }
}
