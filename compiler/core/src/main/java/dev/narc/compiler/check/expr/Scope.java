package dev.narc.compiler.check.expr;

import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.index.Symbol;
import dev.narc.runtime.core.table.Declarations.Event;
import dev.narc.runtime.core.table.Declarations.Parameter;
import dev.narc.runtime.core.table.Type;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What words mean where an expression stands, beyond what the project declares.
 *
 * @param decider in a weight, words for who {@code me} is
 * @param exchange what {@code this} stands for
 * @param hasOutcome whether {@code accepted} and the like are tests
 * @param hasThem whether {@code them} can be anyone
 * @param inScene whether the locals are roles, and not parameters
 * @param answered the signals that the block answers
 */
public record Scope(
    @Nullable String decider,
    @Nullable String exchange,
    boolean hasOutcome,
    boolean hasThem,
    boolean inScene,
    List<Event> answered,
    Map<String, Local> locals) {
  /** A parameter or a role. It stands for several symbols where signals or points share a block. */
  public record Local(Type type, List<Symbol> symbols) {}

  public static Scope plain(boolean hasThem) {
    return ofExchange(null, false, hasThem);
  }

  public static Scope ofExchange(@Nullable String exchange, boolean hasOutcome, boolean hasThem) {
    return new Scope(null, exchange, hasOutcome, hasThem, false, List.of(), Map.of());
  }

  public static Scope ofWeight(String decider, @Nullable String exchange, boolean hasThem) {
    return new Scope(decider, exchange, false, hasThem, false, List.of(), Map.of());
  }

  /** Returns a scene's scope, given every name that would be a role if the scene used it. */
  public static Scope ofScene(Map<String, Local> roles) {
    return new Scope(null, null, false, false, true, List.of(), Collections.unmodifiableMap(roles));
  }

  /** Returns a scope with the parameters that some signals all have. */
  public static Scope answering(List<Event> signals) {
    Map<String, Local> shared = new LinkedHashMap<>();
    for (Parameter each : signals.isEmpty() ? List.<Parameter>of() : signals.get(0).parameters()) {
      if (signals.stream().allMatch(signal -> signal.parameters().contains(each))) {
        List<Symbol> symbols =
            signals.stream()
                .map(signal -> new Symbol(Symbol.Kind.PARAMETER, signal.name(), each.name()))
                .toList();
        shared.put(each.name(), new Local(each.type(), symbols));
      }
    }
    return new Scope(null, null, false, false, false, signals, Collections.unmodifiableMap(shared));
  }

  /** Returns, inside a response, how to declare an unknown word as a parameter. */
  Optional<Hint.Advice> howToDeclare(String key, Type type) {
    return answered.stream()
        .filter(signal -> signal.parameters().stream().noneMatch(each -> each.name().equals(key)))
        .findFirst()
        .map(signal -> Hint.ADD_PARAMETER.with(signal.name(), key, type.keyword()))
        .or(() -> answered.stream().findFirst().map(unused -> Hint.TYPES_DIFFER.with(key)));
  }
}
