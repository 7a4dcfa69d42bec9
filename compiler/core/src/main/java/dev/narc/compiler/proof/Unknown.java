package dev.narc.compiler.proof;

import dev.narc.compiler.ir.Expr;
import dev.narc.runtime.core.table.Declarations.Variable;
import java.util.stream.DoubleStream;

/**
 * A number that depends on the state of the world. A bool is 0 or 1, and a text has a number of its
 * own. That of a text of a kind is its position in the kind, and the next number is none of them.
 *
 * @param initial its value in a new world
 * @param whole whether it is always a whole number
 */
record Unknown(Meaning meaning, double least, double most, double initial, boolean whole) {
  /**
   * What it stands for. A holder is a role or a name, and {@code NOBODY} is a place further out
   * than {@code here}.
   */
  sealed interface Meaning {
    /** Which record it is, so that a {@code switch} can cover them all. */
    enum Kind {
      TAGGING,
      VALUE,
      WRITTEN,
      LISTENER,
      SEEN,
      OPAQUE
    }

    Kind kind();
  }

  /**
   * Which of a trait's tags a holder has, counted from 1, or whether it has a tag that is of none.
   */
  record Tagging(Expr holder, String group) implements Meaning {
    @Override
    public Kind kind() {
      return Kind.TAGGING;
    }
  }

  record Value(Expr holder, Variable variable) implements Meaning {
    @Override
    public Kind kind() {
      return Kind.VALUE;
    }
  }

  /** Whether a variable has been set, although it has its declared value. */
  record Written(Expr holder, Variable variable) implements Meaning {
    @Override
    public Kind kind() {
      return Kind.WRITTEN;
    }
  }

  /** Whether there is a {@code you}. */
  record Listener() implements Meaning {
    @Override
    public Kind kind() {
      return Kind.LISTENER;
    }
  }

  /** Whether the branch with an id has finished or is spent. */
  record Seen(String id) implements Meaning {
    @Override
    public Kind kind() {
      return Kind.SEEN;
    }
  }

  /** Something that no example could set. Equal keys have one value in one choice. */
  record Opaque(Object key) implements Meaning {
    @Override
    public Kind kind() {
      return Kind.OPAQUE;
    }
  }

  static Unknown flag(Meaning meaning, boolean initial) {
    return new Unknown(meaning, 0, 1, initial ? 1 : 0, true);
  }

  static Unknown seen(String id) {
    return flag(new Seen(id), false);
  }

  /** Returns a value that reads well, of those above one bound and up to another. */
  double pick(double above, double upTo) {
    double from = Math.max(least, Math.nextUp(above));
    double to = Math.min(most, upTo);
    return DoubleStream.of(
            initial,
            initial < from ? Math.ceil(from) : Math.floor(to),
            from == to ? from : from / 2 + to / 2)
        .filter(value -> value >= from && value <= to)
        .findFirst()
        .orElse(from);
  }
}
