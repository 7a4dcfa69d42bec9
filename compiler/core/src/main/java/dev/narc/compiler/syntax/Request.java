package dev.narc.compiler.syntax;

import dev.narc.compiler.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A command of the REPL, as typed. */
public sealed interface Request {
  record Act(Action action) implements Request {}

  record Actor(Declaration.Actor actor) implements Request {}

  record Place(Declaration.Place place) implements Request {}

  record Put(Name name, Name place) implements Request {}

  record Move(Name actor, Position position) implements Request {}

  /** Metres on the ground. */
  record Position(Expression.Quantity x, Expression.Quantity y) {}

  record Point(Name name, Name kind, Position position, @Nullable Name place) implements Request {}

  record Route(Name name, List<Position> waypoints) implements Request {}

  record Assign(Name actor, Name point, Name slot) implements Request {}

  record Busy(Name actor, boolean busy) implements Request {}

  record Remove(Name name) implements Request {}

  record Chart() implements Request {}

  record Say(Name speaker, Name concept, @Nullable Name listener) implements Request {}

  record Mute(Name actor, boolean muted) implements Request {}

  record Save(String file) implements Request {}

  record Load(String file) implements Request {}

  record Reload() implements Request {}

  record Language(Name code) implements Request {}

  record Why(@Nullable Name point) implements Request {}

  record Print(Expression value) implements Request {}

  record Show(Name name) implements Request {}

  record Wait(@Nullable Expression duration) implements Request {}

  record Answer(Name query, Expression value) implements Request {}

  record Seed(String digits, Span span) implements Request {}

  /** A command about exchanges or talks. */
  sealed interface Social extends Request {}

  record Wants(Name actor, @Nullable Name exchange, @Nullable Name target) implements Social {}

  record Do(Name actor, Name exchange, Name target, @Nullable Name third) implements Social {}

  record Reply(Name outcome) implements Social {}

  record Talk(Name actor, Name talk) implements Social {}

  record Pick(List<Expression.Quantity> fragments) implements Social {}

  record Look(Name state) implements Social {}
}
