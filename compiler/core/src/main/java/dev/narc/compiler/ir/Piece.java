package dev.narc.compiler.ir;

import dev.narc.runtime.table.Roles;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A line's text, or a part of it. */
public sealed interface Piece {
  /** Returns the {@link Roles} that it names, in any arm. */
  int roles();

  /** Returns this piece, and all the pieces inside it. */
  default Stream<Piece> flatten() {
    Stream<Piece> inner = Stream.empty();
    if (this instanceof Sequence sequence) {
      inner = sequence.pieces().stream();
    } else if (this instanceof Alternatives alternatives) {
      inner = alternatives.arms().stream();
    } else if (this instanceof Selection selection) {
      inner =
          Stream.concat(selection.arms().stream().map(Arm::piece), Stream.of(selection.other()));
    }
    return Stream.concat(Stream.of(this), inner.flatMap(Piece::flatten));
  }

  /** A line that is only a call stands for the line that it calls, and an empty one for none. */
  default boolean hasOwnWords() {
    return !(this instanceof Call)
        && flatten()
            .anyMatch(
                piece ->
                    piece instanceof Words words
                        ? !words.text().isBlank()
                        : piece instanceof Show || piece instanceof Count || piece instanceof Call);
  }

  private static int rolesOf(List<Piece> pieces) {
    int roles = Roles.NONE;
    for (Piece each : pieces) {
      roles |= each.roles();
    }
    return roles;
  }

  record Words(String text) implements Piece {
    @Override
    public int roles() {
      return Roles.NONE;
    }
  }

  /** Like a call and a selection, it keeps how it was typed, by which a translation names it. */
  record Show(Expr value, String typed) implements Piece {
    @Override
    public int roles() {
      return value.roles();
    }
  }

  /** A {@code #}: the subject of the selection around it, which answers for its roles. */
  record Count(Expr subject) implements Piece {
    @Override
    public int roles() {
      return Roles.NONE;
    }
  }

  /** With no listener, the concept is said to the present one. */
  record Call(String concept, @Nullable Expr listener, String typed) implements Piece {
    @Override
    public int roles() {
      return listener == null ? Roles.NONE : listener.roles();
    }
  }

  record Sequence(List<Piece> pieces) implements Piece {
    @Override
    public int roles() {
      return rolesOf(pieces);
    }
  }

  record Alternatives(List<Piece> arms) implements Piece {
    @Override
    public int roles() {
      return rolesOf(arms);
    }
  }

  /** The first arm whose test of the subject holds, or else {@code other}. */
  record Selection(Expr subject, List<Arm> arms, Piece other, String typed) implements Piece {
    @Override
    public int roles() {
      return subject.roles() | other.roles() | rolesOf(arms.stream().map(Arm::piece).toList());
    }
  }

  /** An arm of a {@link Selection}. */
  record Arm(Expr test, Piece piece) {}
}
