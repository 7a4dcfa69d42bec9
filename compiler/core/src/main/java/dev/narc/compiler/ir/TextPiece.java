package dev.narc.compiler.ir;

import dev.narc.runtime.core.table.Roles;
import dev.narc.runtime.words.Directive;
import dev.narc.runtime.words.StyledText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A line's text, or a part of it. */
public sealed interface TextPiece {
  /** Which record it is, so that a {@code switch} can cover them all. */
  enum Kind {
    WORDS,
    SHOW,
    COUNT,
    CALL,
    SEQUENCE,
    ALTERNATIVES,
    SELECTION,
    DIRECTED
  }

  Kind kind();

  /** Returns the {@link Roles} that it names, in any arm. */
  int roles();

  /** Returns the pieces just inside it. A selection's {@code other} arm is its last. */
  default List<TextPiece> parts() {
    return switch (kind()) {
      case WORDS, SHOW, COUNT, CALL -> List.of();
      case SEQUENCE -> ((Sequence) this).pieces();
      case ALTERNATIVES -> ((Alternatives) this).arms();
      case DIRECTED ->
          Optional.ofNullable(((Directed) this).text()).map(List::of).orElse(List.of());
      case SELECTION -> {
        Selection selection = (Selection) this;
        yield Stream.concat(selection.arms().stream().map(Arm::piece), Stream.of(selection.other()))
            .toList();
      }
    };
  }

  /** Whether only one of its parts is said. */
  default boolean isChoice() {
    return this instanceof Alternatives || this instanceof Selection;
  }

  /** Returns the expression that it shows, selects by or calls a concept to, if it has one. */
  default Optional<Expr> evaluated() {
    return switch (kind()) {
      case SHOW -> Optional.of(((Show) this).value());
      case CALL -> Optional.ofNullable(((Call) this).listener());
      case SELECTION -> Optional.of(((Selection) this).subject());
      case WORDS, COUNT, SEQUENCE, ALTERNATIVES, DIRECTED -> Optional.empty();
    };
  }

  /** Returns this piece, and all the pieces inside it. */
  default Stream<TextPiece> flatten() {
    return Stream.concat(Stream.of(this), parts().stream().flatMap(TextPiece::flatten));
  }

  /** A line that is only a call stands for the line that it calls, and an empty one for none. */
  default boolean hasOwnWords() {
    return !(this instanceof Call)
        && flatten()
            .anyMatch(
                piece ->
                    switch (piece.kind()) {
                      case WORDS -> !((Words) piece).text().isBlank();
                      case SHOW, COUNT, CALL -> true;
                      case SEQUENCE, ALTERNATIVES, SELECTION, DIRECTED -> false;
                    });
  }

  /** Returns the pieces that stand one after another in it, looking through its styles. */
  default Stream<TextPiece> unstyled() {
    boolean isWrapper =
        this instanceof Sequence
            || (this instanceof Directed directed && !directed.directive().isChange());
    return isWrapper ? parts().stream().flatMap(TextPiece::unstyled) : Stream.of(this);
  }

  /**
   * Whether it is only a call, or would be without its styles. The game is then given the called
   * line.
   */
  default boolean standsForCall() {
    if (this instanceof Words) {
      return false;
    }
    List<TextPiece> said =
        unstyled()
            .filter(each -> !(each instanceof Words words && words.text().isBlank()))
            .toList();
    return said.size() == 1
        && said.get(0) instanceof Call
        && (this instanceof Call || flatten().anyMatch(Directed.class::isInstance));
  }

  /** Returns the words that it shows, if it has nothing but words and styles. */
  default Optional<String> fixedWords() {
    if (this instanceof Words words) {
      return Optional.of(words.text());
    }
    return unstyled().allMatch(Words.class::isInstance)
            && flatten().anyMatch(Directed.class::isInstance)
        ? Optional.of(StyledText.of(marked(this)).text())
        : Optional.empty();
  }

  private static String marked(TextPiece piece) {
    String inside =
        piece instanceof Words words
            ? words.text()
            : piece.parts().stream().map(TextPiece::marked).collect(Collectors.joining());
    return piece instanceof Directed directed
        ? directed.opening() + inside + Directive.CLOSING
        : inside;
  }

  private static int rolesOf(List<TextPiece> pieces) {
    int roles = Roles.NONE;
    for (TextPiece each : pieces) {
      roles |= each.roles();
    }
    return roles;
  }

  record Words(String text) implements TextPiece {
    @Override
    public Kind kind() {
      return Kind.WORDS;
    }

    @Override
    public int roles() {
      return Roles.NONE;
    }
  }

  /** A value that is put into words. A translation names it by how it was typed. */
  record Show(Expr value, String typed) implements TextPiece {
    @Override
    public Kind kind() {
      return Kind.SHOW;
    }

    @Override
    public int roles() {
      return value.roles();
    }
  }

  /** A {@code #}: the subject of the selection around it, which answers for its roles. */
  record Count(Expr subject) implements TextPiece {
    @Override
    public Kind kind() {
      return Kind.COUNT;
    }

    @Override
    public int roles() {
      return Roles.NONE;
    }
  }

  /** With no listener, the concept is said to the present one. */
  record Call(String concept, @Nullable Expr listener, String typed) implements TextPiece {
    @Override
    public Kind kind() {
      return Kind.CALL;
    }

    @Override
    public int roles() {
      return listener == null ? Roles.NONE : listener.roles();
    }
  }

  record Sequence(List<TextPiece> pieces) implements TextPiece {
    @Override
    public Kind kind() {
      return Kind.SEQUENCE;
    }

    @Override
    public int roles() {
      return rolesOf(pieces);
    }
  }

  record Alternatives(List<TextPiece> arms) implements TextPiece {
    @Override
    public Kind kind() {
      return Kind.ALTERNATIVES;
    }

    @Override
    public int roles() {
      return rolesOf(arms);
    }
  }

  /** The first arm whose test of the subject holds, or else {@code other}. */
  record Selection(Expr subject, List<Arm> arms, TextPiece other, String typed)
      implements TextPiece {
    @Override
    public Kind kind() {
      return Kind.SELECTION;
    }

    @Override
    public int roles() {
      return subject.roles() | other.roles() | rolesOf(arms.stream().map(Arm::piece).toList());
    }
  }

  /** Text with a style or a change, or with no text a point in the line. */
  record Directed(Directive directive, @Nullable TextPiece text) implements TextPiece {
    @Override
    public Kind kind() {
      return Kind.DIRECTED;
    }

    @Override
    public int roles() {
      return rolesOf(parts());
    }

    /** Returns what starts it in marked text. {@link Directive#CLOSING} ends it. */
    public String opening() {
      return directive.opening(text != null);
    }
  }

  /** An arm of a {@link Selection}. */
  record Arm(Expr test, TextPiece piece) {}
}
