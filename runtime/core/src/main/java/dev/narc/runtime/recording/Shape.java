package dev.narc.runtime.recording;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry apart from the values of its numbers, such as a move of one actor, and how it recurs.
 */
final class Shape {
  // Positions in the odds.
  static final int USUAL_NEXT = 0;
  static final int OTHER_NEXT = 1;
  static final int ALL_AS_GUESSED = 2;
  static final int SAME_STEP = 3;
  static final int NEW_PACE = 4;

  /** What tells shapes apart. */
  record Key(EntryKind kind, List<String> names, int numbers) {}

  final Key key;
  final NumberHistory[] numbers;
  final int[] odds = new int[NEW_PACE + 1];

  /** Its position among those that the model knows, or -1. */
  int position = -1;

  /** The last two different shapes that have followed it, the later first. */
  @Nullable Shape usualNext;

  @Nullable Shape otherNext;

  /** The {@linkplain EntryModel pace} at which it last came. */
  double pace;

  private final String[] names;

  Shape(Key key) {
    this.key = key;
    this.names = key.names().toArray(new String[0]);
    this.numbers = new NumberHistory[key.numbers()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = new NumberHistory();
    }
  }

  boolean fits(EntryDraft entry) {
    if (key.kind() != entry.kind
        || names.length != entry.nameCount
        || numbers.length != entry.numberCount) {
      return false;
    }
    for (int i = 0; i < names.length; i++) {
      if (!names[i].equals(entry.names[i])) {
        return false;
      }
    }
    return true;
  }
}
