package dev.narc.compiler.reference;

import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What is true in the reference world, kept in the plainest way. Holders go by name. */
final class PlainFacts {
  record Roles(String me, String you) {}

  private record Occurrence(String concept, String by, String to, long time) {}

  private final Project project;
  private final Map<List<String>, Long> taggedUntil = new HashMap<>();
  private final Map<List<String>, Object> values = new HashMap<>();
  private final List<Occurrence> history = new ArrayList<>();
  final Map<String, String> placeOf = new HashMap<>();
  long now;
  int roll;

  PlainFacts(Project project) {
    this.project = project;
  }

  void tag(String holder, String tag, long millis) {
    taggedUntil.put(List.of(holder, tag), millis < 0 ? Long.MAX_VALUE : now + millis);
  }

  void untag(String holder, String tag) {
    taggedUntil.remove(List.of(holder, tag));
  }

  void set(String holder, String variable, Object value) {
    values.put(List.of(holder, variable), value);
  }

  void record(String concept, Roles roles) {
    history.add(new Occurrence(concept, roles.me(), roles.you(), now));
  }

  void run(Effect effect, Roles roles) {
    if (effect instanceof Effect.Tag tag) {
      tag(holder(tag.holder(), roles), tag.tag(), tag.duration().orElse(-1));
    } else if (effect instanceof Effect.Untag untag) {
      untag(holder(untag.holder(), roles), untag.tag());
    } else if (effect instanceof Effect.Unset unset) {
      values.remove(key(unset.target(), roles));
    } else {
      Effect.Assign assign = (Effect.Assign) effect;
      values.put(key(assign.target(), roles), number(assign.value(), roles));
    }
  }

  boolean holds(Expr test, Roles roles) {
    if (test instanceof Expr.Around around) {
      boolean found = carries("world", around.tag());
      for (String holder = roles.me(); holder != null; holder = placeOf.get(holder)) {
        found |= carries(holder, around.tag());
      }
      return found;
    } else if (test instanceof Expr.Carries carries) {
      return carries(holder(carries.holder(), roles), carries.tag());
    } else if (test instanceof Expr.Defined defined) {
      Expr condition = definition(defined);
      return !(readsYou(condition) && roles.you() == null) && holds(condition, roles);
    }
    List<Expr> operands = test.operands();
    return switch (((Expr.Apply) test).operator()) {
      case NOT -> !holds(operands.get(0), roles);
      case AND -> operands.stream().allMatch(each -> holds(each, roles));
      case OR -> operands.stream().anyMatch(each -> holds(each, roles));
      case HAS -> values.containsKey(key((Expr.Read) operands.get(0), roles));
      case EQUAL ->
          (operands.get(1) instanceof Expr.Constant constant
                  && constant.value() instanceof String text)
              ? text.equalsIgnoreCase(
                  (String) values.getOrDefault(key((Expr.Read) operands.get(0), roles), "Calm"))
              : number(operands.get(0), roles) == number(operands.get(1), roles);
      case AT_MOST -> number(operands.get(0), roles) <= number(operands.get(1), roles);
      case GREATER -> number(operands.get(0), roles) > number(operands.get(1), roles);
      case LESS -> number(operands.get(0), roles) < number(operands.get(1), roles);
      case AT_LEAST -> number(operands.get(0), roles) >= number(operands.get(1), roles);
      default -> throw new AssertionError("not generated: " + test);
    };
  }

  boolean readsYou(Expr expr) {
    return expr == Expr.Role.YOU
        || (expr instanceof Expr.Defined defined && readsYou(definition(defined)))
        || expr.operands().stream().anyMatch(this::readsYou);
  }

  double number(Expr value, Roles roles) {
    if (value instanceof Expr.Constant constant) {
      return (Double) constant.value();
    } else if (value instanceof Expr.Read read) {
      return (Double) values.getOrDefault(key(read, roles), 0.0);
    } else if (value instanceof Expr.Apply apply) {
      return apply.operator() == Expr.Operator.ROLL
          ? roll
          : -number(apply.operands().get(0), roles);
    } else if (value instanceof Expr.Arithmetic sum) {
      return sum.operands().stream().mapToDouble(each -> number(each, roles)).sum();
    }
    Expr.Past past = (Expr.Past) value;
    List<String> actors = past.operands().stream().map(each -> holder(each, roles)).toList();
    List<Occurrence> matches =
        history.stream()
            .filter(each -> each.concept().equals(past.event()))
            .filter(each -> actors.isEmpty() || actors.get(0).equals(each.by()))
            .filter(each -> actors.size() < 2 || actors.get(1).equals(each.to()))
            .toList();
    if (!past.since()) {
      return matches.size();
    }
    return matches.isEmpty()
        ? Double.POSITIVE_INFINITY
        : (now - matches.get(matches.size() - 1).time()) / 1000.0;
  }

  String holder(Expr expr, Roles roles) {
    if (expr instanceof Expr.Named named) {
      return named.name();
    }
    return switch ((Expr.Role) expr) {
      case ME -> roles.me();
      case YOU -> roles.you() == null ? "nobody" : roles.you();
      case HERE -> placeOf.getOrDefault(roles.me(), "nowhere");
      default -> "world";
    };
  }

  private List<String> key(Expr.Read read, Roles roles) {
    return List.of(holder(read.holder(), roles), read.variable().name());
  }

  private boolean carries(String holder, String tag) {
    return holder.equals(tag) || taggedUntil.getOrDefault(List.of(holder, tag), -1L) > now;
  }

  private Expr definition(Expr.Defined use) {
    return project.definitions().stream()
        .filter(each -> each.name().equals(use.name()))
        .findFirst()
        .orElseThrow()
        .condition();
  }
}
