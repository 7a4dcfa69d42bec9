package dev.narc.compiler.ir;

import dev.narc.runtime.table.Roles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line's text, or a part of it. */
public sealed interface Piece {
  /** Returns the {@link Roles} that it names, in any arm. */
  int roles();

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

  record Show(Expr value) implements Piece {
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
  record Call(String concept, @Nullable Expr listener) implements Piece {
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
  record Selection(Expr subject, List<Arm> arms, Piece other) implements Piece {
    @Override
    public int roles() {
      return subject.roles() | other.roles() | rolesOf(arms.stream().map(Arm::piece).toList());
    }
  }

  /** An arm of a {@link Selection}. */
  record Arm(Expr test, Piece piece) {}
}
