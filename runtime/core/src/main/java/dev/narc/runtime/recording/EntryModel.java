package dev.narc.runtime.recording;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Encoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Guesses each entry from those before it, and codes only how the guess was wrong. A writer and a
 * reader each have one, and the two stay alike, so any change here is a new version of the format.
 *
 * <p>A game does much the same in every frame. So an entry is guessed to have the {@link Shape}
 * that followed last time, and the same numbers. An actor who moves is guessed to go on at the same
 * speed, which needs the <em>pace</em>: the milliseconds of the frame. A game may move its actors
 * before it advances the world, so a move can set the pace as well as an advance.
 */
final class EntryModel {
  /**
   * All shapes are forgotten at this many, so that a game with ever new names needs no more memory.
   */
  private static final int MOST_SHAPES = 1 << 14;

  /** A longer step of time is no frame. */
  private static final int SLOWEST_PACE = 1000;

  /**
   * How far from whole milliseconds a pace may seem, by the rounding of positions that are floats.
   */
  private static final double PACE_TOLERANCE = 0.02;

  // Positions in the odds. A difference takes two.
  private static final int KNOWN_SHAPE = 0;
  private static final int PACE_DIFFERENCE = 1;

  private final int[] odds = new int[PACE_DIFFERENCE + 2];
  private final List<Shape> shapes = new ArrayList<>();
  private final Map<Shape.Key, Shape> byKey = new HashMap<>();
  private final Shape blank = new Shape(new Shape.Key(EntryKind.START, List.of(), 0));
  private Shape previous = blank;
  private double pace;

  void write(ChunkEncoder coder, EntryDraft entry) {
    codeNumbers(coder, codeShape(coder, shapeOf(entry)), entry.numbers);
  }

  Entry read(ChunkDecoder coder) {
    Shape shape = codeShape(coder, blank);
    codeNumbers(coder, shape, new double[shape.numbers.length]);
    List<Double> numbers = new ArrayList<>();
    for (NumberHistory number : shape.numbers) {
      BadFile.require(!Double.isNaN(number.last), "number");
      numbers.add(number.last);
    }
    return new Entry(shape.key.kind(), shape.key.names(), numbers);
  }

  private Shape shapeOf(EntryDraft entry) {
    if (previous.usualNext != null && previous.usualNext.fits(entry)) {
      return previous.usualNext;
    }
    if (previous.otherNext != null && previous.otherNext.fits(entry)) {
      return previous.otherNext;
    }
    Shape.Key key = entry.key();
    Shape known = byKey.get(key);
    return known != null ? known : new Shape(key);
  }

  private Shape codeShape(ChunkCoder coder, Shape given) {
    Shape usual = previous.usualNext;
    previous =
        usual != null && coder.decision(previous.odds, Shape.USUAL_NEXT, given == usual)
            ? usual
            : codeUnusualShape(coder, given);
    return previous;
  }

  private Shape codeUnusualShape(ChunkCoder coder, Shape given) {
    Shape shape = previous.otherNext;
    if (shape == null || !coder.decision(previous.odds, Shape.OTHER_NEXT, given == shape)) {
      shape =
          coder.decision(odds, KNOWN_SHAPE, given.position >= 0)
              ? shapes.get(position(coder, given.position, shapes.size()))
              : learn(codeKey(coder, given.key));
    }
    previous.otherNext = previous.usualNext;
    previous.usualNext = shape;
    return shape;
  }

  private static Shape.Key codeKey(ChunkCoder coder, Shape.Key given) {
    EntryKind[] kinds = EntryKind.values();
    EntryKind kind = kinds[position(coder, Encoder.code(given.kind()), kinds.length)];
    List<String> names = coder.texts(given.names());
    // Each number takes a whole bit here, which bounds what a small file can make a reader
    // allocate.
    int numbers = 0;
    while (coder.decision(new int[1], 0, numbers < given.numbers())) {
      numbers++;
    }
    return new Shape.Key(kind, names, numbers);
  }

  private static int position(ChunkCoder coder, int given, int size) {
    long position = coder.natural(given);
    BadFile.require(position < size, "entry");
    return (int) position;
  }

  private Shape learn(Shape.Key key) {
    if (shapes.size() == MOST_SHAPES) {
      shapes.clear();
      byKey.clear();
      blank.usualNext = null;
      blank.otherNext = null;
    }
    Shape shape = new Shape(key);
    shape.position = shapes.size();
    shapes.add(shape);
    byKey.put(key, shape);
    return shape;
  }

  /** Codes the numbers, which are then the last of their histories. */
  private void codeNumbers(ChunkCoder coder, Shape shape, double[] given) {
    NumberHistory[] numbers = shape.numbers;
    if (numbers.length == 0) {
      return;
    }
    guess(shape);
    boolean guessed = true;
    for (int i = 0; i < numbers.length; i++) {
      guessed &= numbers[i].isGuessed(given[i]);
    }
    if (coder.decision(shape.odds, Shape.ALL_AS_GUESSED, guessed)) {
      for (NumberHistory number : numbers) {
        number.moveOn(number.guess);
      }
    } else {
      codeUnguessed(coder, shape, given);
    }
    if (shape.key.kind() == EntryKind.ADVANCE) {
      pace = numbers[0].last;
    }
    shape.pace = pace;
  }

  private void codeUnguessed(ChunkCoder coder, Shape shape, double[] given) {
    if (shape.key.kind() == EntryKind.MOVE) {
      double shown = paceShown(shape, given);
      // A step like the last says nothing of the pace: it may be the actor's own that is out of
      // date.
      if (shape.pace != pace && coder.decision(shape.odds, Shape.SAME_STEP, shown == shape.pace)) {
        guessMotion(shape, 1);
      } else if (coder.decision(shape.odds, Shape.NEW_PACE, shown != pace)) {
        pace += (double) coder.difference(odds, PACE_DIFFERENCE, (long) (shown - pace));
        guess(shape);
      }
    }
    for (int i = 0; i < shape.numbers.length; i++) {
      shape.numbers[i].moveOn(shape.numbers[i].code(coder, given[i]));
    }
  }

  private void guess(Shape shape) {
    if (shape.key.kind() == EntryKind.MOVE) {
      guessMotion(shape, pace == shape.pace || shape.pace == 0 ? 1 : pace / shape.pace);
      return;
    }
    for (NumberHistory number : shape.numbers) {
      number.guess = number.last;
    }
    if (shape.key.kind() == EntryKind.ADVANCE) {
      shape.numbers[0].guess = pace;
    }
  }

  private static void guessMotion(Shape move, double ratio) {
    for (NumberHistory number : move.numbers) {
      number.guessMotion(ratio);
    }
  }

  /** Returns the pace at which a move keeps the actor's speed, or the present one if none does. */
  private double paceShown(Shape move, double[] given) {
    int axis =
        move.numbers.length > 1 && Math.abs(move.numbers[1].step) > Math.abs(move.numbers[0].step)
            ? 1
            : 0;
    NumberHistory fastest = move.numbers[axis];
    double exact = move.pace * (given[axis] - fastest.last) / fastest.step;
    double whole = Math.floor(exact + 0.5);
    return whole >= 1 && whole <= SLOWEST_PACE && Math.abs(exact - whole) < PACE_TOLERANCE
        ? whole
        : pace;
  }
}
