package dev.narc.runtime.recording;

import java.util.Arrays;

/** The entry that is being recorded. One serves them all, so that a frame allocates nothing. */
final class EntryDraft {
  EntryKind kind = EntryKind.START;
  String[] names = new String[8];
  int nameCount;
  double[] numbers = new double[8];
  int numberCount;

  void begin(EntryKind next) {
    kind = next;
    nameCount = 0;
    numberCount = 0;
  }

  void add(String name) {
    if (nameCount == names.length) {
      names = Arrays.copyOf(names, 2 * nameCount);
    }
    names[nameCount++] = name;
  }

  void add(double number) {
    if (numberCount == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * numberCount);
    }
    numbers[numberCount++] = number;
  }

  Shape.Key key() {
    return new Shape.Key(kind, Arrays.asList(Arrays.copyOf(names, nameCount)), numberCount);
  }
}
