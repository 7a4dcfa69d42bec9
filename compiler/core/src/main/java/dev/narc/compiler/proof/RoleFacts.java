package dev.narc.compiler.proof;

import dev.narc.compiler.ir.Expr;
import dev.narc.runtime.core.table.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is known of who fills the roles at one place in a script. A role is known by what it was
 * called where the script began, since {@code ~ as} changes who {@code me} is.
 *
 * @param starts the voices that each role could have had then. One that is not listed could have
 *     had any.
 * @param me the role or the actor that {@code me} stands for
 * @param held the tests that held here, in addition to the {@code earlier} ones
 */
record RoleFacts(
    Map<Expr, VoiceSet> starts,
    boolean inScene,
    Expr me,
    Expr you,
    List<Expr> held,
    @Nullable RoleFacts earlier) {
  static RoleFacts of(VoiceSet me, VoiceSet you) {
    return new RoleFacts(
        Map.of(Expr.Role.ME, me, Expr.Role.YOU, you),
        false,
        Expr.Role.ME,
        Expr.Role.YOU,
        List.of(),
        null);
  }

  static RoleFacts ofScene(Map<Expr, VoiceSet> starts, Expr me, Expr you) {
    return new RoleFacts(starts, true, me, you, List.of(), null);
  }

  RoleFacts given(List<Expr> tests) {
    return tests.isEmpty() ? this : new RoleFacts(starts, inScene, me, you, tests, this);
  }

  /** Returns the facts once an actor has become {@code me}. */
  RoleFacts as(Expr actor) {
    Expr role = resolved(actor);
    // A variable may hold someone else each time that it is read, so it makes a role of its own.
    return isSteady(role)
        ? new RoleFacts(starts, inScene, role, you, List.of(), this)
        : new RoleFacts(
            starts, inScene, new Expr.Parameter(Type.ACTOR, "as " + depth()), you, List.of(), this);
  }

  /** Returns the voices that an expression could give here. */
  VoiceSet voicesOf(Expr actor, VoiceTests tests) {
    Expr role = resolved(actor);
    VoiceSet voices =
        role instanceof Expr.Named named
            ? tests.tags.actor(named.name())
            : starts.getOrDefault(role, tests.tags.all);
    for (RoleFacts facts = this; facts != null && isSteady(role); facts = facts.earlier) {
      voices = voices.and(tests.all(facts.held, true, facts.subject(role)));
    }
    return voices;
  }

  private VoiceTests.Subject subject(Expr role) {
    Set<Expr> spellings = new HashSet<>();
    for (Expr spelling : List.of(Expr.Role.ME, Expr.Role.YOU, role)) {
      if (resolved(spelling).equals(role)) {
        spellings.add(spelling);
      }
    }
    return new VoiceTests.Subject(spellings, !inScene && me.equals(role));
  }

  private Expr resolved(Expr actor) {
    return actor == Expr.Role.ME ? me : actor == Expr.Role.YOU ? you : actor;
  }

  private static boolean isSteady(Expr role) {
    return role instanceof Expr.Role
        || role instanceof Expr.Parameter
        || role instanceof Expr.Named;
  }

  private int depth() {
    int depth = 0;
    for (RoleFacts facts = earlier; facts != null; facts = facts.earlier) {
      depth++;
    }
    return depth;
  }
}
