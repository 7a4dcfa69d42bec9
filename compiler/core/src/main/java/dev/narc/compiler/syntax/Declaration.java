package dev.narc.compiler.syntax;

import dev.narc.compiler.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line that starts with {@code @} and holds for the whole project. */
public sealed interface Declaration {
  /** Which record it is, so that a {@code switch} can cover them all. */
  enum Kind {
    TAGS,
    ACTOR,
    PLACE,
    DEFINITION,
    SETTING,
    VARIABLE,
    QUERY,
    ACTION,
    SIGNALS,
    POINT,
    NETWORKS,
    RELATIONS,
    EMOTIONS,
    USE,
    CLOCK,
    TEXT_KIND,
    STYLES
  }

  Kind kind();

  /** A {@code @trait}, or with no trait a {@code @tag}. */
  record Tags(@Nullable Name trait, List<Name> tags, List<Option> options) implements Declaration {
    @Override
    public Kind kind() {
      return Kind.TAGS;
    }
  }

  record Actor(
      Name name,
      @Nullable String displayName,
      @Nullable Name place,
      List<Name> tags,
      List<Option> options)
      implements Declaration {
    @Override
    public Kind kind() {
      return Kind.ACTOR;
    }
  }

  record Place(Name name, @Nullable Name outer, List<Name> tags, List<Option> options)
      implements Declaration {
    @Override
    public Kind kind() {
      return Kind.PLACE;
    }

    /** Returns what naming a place as the one around something declares. */
    public static Place bare(Name name) {
      return new Place(name, null, List.of(), List.of());
    }
  }

  record Definition(Name name, Expression condition) implements Declaration {
    @Override
    public Kind kind() {
      return Kind.DEFINITION;
    }
  }

  record Setting(Option option) implements Declaration {
    @Override
    public Kind kind() {
      return Kind.SETTING;
    }
  }

  record Variable(
      @Nullable Name owner,
      Name member,
      Expression initial,
      @Nullable Range range,
      List<Option> options)
      implements Declaration {
    @Override
    public Kind kind() {
      return Kind.VARIABLE;
    }
  }

  record Query(Signature signature, Name result) implements Declaration {
    @Override
    public Kind kind() {
      return Kind.QUERY;
    }
  }

  record Action(Signature signature, List<Option> options) implements Declaration {
    @Override
    public Kind kind() {
      return Kind.ACTION;
    }
  }

  record Signals(List<Signature> signatures, List<Option> options) implements Declaration {
    @Override
    public Kind kind() {
      return Kind.SIGNALS;
    }
  }

  record Point(Name name, List<Option> options, List<Slot> slots) implements Declaration {
    @Override
    public Kind kind() {
      return Kind.POINT;
    }
  }

  record Networks(List<Name> names, @Nullable Range range) implements Declaration {
    @Override
    public Kind kind() {
      return Kind.NETWORKS;
    }
  }

  record Relations(List<Name> names, List<Option> options) implements Declaration {
    @Override
    public Kind kind() {
      return Kind.RELATIONS;
    }
  }

  record Emotions(List<Name> names, @Nullable Range range, List<Option> options)
      implements Declaration {
    @Override
    public Kind kind() {
      return Kind.EMOTIONS;
    }
  }

  record Use(List<Name> modules) implements Declaration {
    @Override
    public Kind kind() {
      return Kind.USE;
    }
  }

  record Clock(Name unit, Name signal) implements Declaration {
    @Override
    public Kind kind() {
      return Kind.CLOCK;
    }
  }

  /** A {@code @kind}. */
  record TextKind(Name name, List<KindValue> values) implements Declaration {
    @Override
    public Kind kind() {
      return Kind.TEXT_KIND;
    }
  }

  record Styles(List<Name> names) implements Declaration {
    @Override
    public Kind kind() {
      return Kind.STYLES;
    }
  }

  /** One of the values of a kind. */
  record KindValue(Name name, @Nullable String displayName) {}

  /** A part of a point. */
  record Slot(Name name, List<Name> tags, List<Option> options) {}

  /** The name and the parameters of a query, an action or a signal. */
  record Signature(Name name, List<Parameter> parameters) {}

  /** A parameter of a query, an action or a signal. */
  record Parameter(Name name, Name type) {}

  /** The least and most that a number may be. */
  record Range(Expression.Quantity min, Expression.Quantity max, Span span) {}
}
