package dev.narc.compiler.proof;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.StoryNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A branch of any block, with what its header asks of the branches that have been seen. */
final class StoryBranch {
  final FlatBranch source;

  /** Its {@code [id]}, or empty text. */
  final String id;

  final @Nullable StoryBranch parent;

  /** It can start only when one of these holds. */
  final List<Way> ways = new ArrayList<>();

  /**
   * Whether it is seen at the moment when it is chosen. A script is not: while it waits, speaks or
   * lies unfinished, any other can start. Nor is a concept that a line calls, since a line chooses
   * all its parts before it counts any.
   */
  final boolean isInstant;

  private final boolean isReply;
  private final boolean isAlso;
  private final boolean isFleeting;

  /** One case of a branch's header. Instances are compared by identity. */
  static final class Way {
    final StoryBranch owner;
    final List<StoryBranch> seen;
    final List<StoryBranch> unseen;

    private Way(StoryBranch owner, List<StoryBranch> seen, List<StoryBranch> unseen) {
      this.owner = owner;
      this.seen = seen;
      this.unseen = unseen;
    }

    /**
     * Returns what must be able to play first: what it needs seen, and the branch that it follows
     * up.
     */
    List<StoryBranch> prerequisites() {
      return Stream.concat(seen.stream(), Stream.ofNullable(owner.parent)).distinct().toList();
    }
  }

  private StoryBranch(
      FlatBranch source,
      @Nullable StoryBranch parent,
      @Nullable Response script,
      boolean isInstant) {
    this.source = source;
    this.id = source.head().keys().identity().pinned();
    this.parent = parent;
    this.isInstant = isInstant;
    this.isReply = script != null && script.menuRole().reply();
    this.isAlso = script != null && script.also();
    this.isFleeting = script != null && script.manner().fleeting();
  }

  /** Returns a project's branches, or none if no branch has an id. */
  static List<StoryBranch> allOf(Project project, List<FlatBranch> flatBranches) {
    if (flatBranches.stream().allMatch(each -> each.head().keys().identity().pinned().isEmpty())) {
      return List.of();
    }
    Set<String> called =
        flatBranches.stream().flatMap(StoryBranch::conceptsCalledBy).collect(Collectors.toSet());
    IdentityHashMap<Branch, Response> scripts = new IdentityHashMap<>();
    project.responses().forEach(script -> index(script, scripts));
    IdentityHashMap<FlatBranch, StoryBranch> made = new IdentityHashMap<>();
    Map<String, StoryBranch> byId = new HashMap<>();
    List<StoryBranch> all = new ArrayList<>();
    for (FlatBranch each : flatBranches) {
      if (each.kind() != FlatBranch.Kind.LABEL) {
        boolean isInstant =
            each.kind() == FlatBranch.Kind.CONCEPT
                && each.events().stream().noneMatch(called::contains);
        StoryBranch branch =
            new StoryBranch(each, made.get(each.parent()), scripts.get(each.head()), isInstant);
        made.put(each, branch);
        byId.put(branch.id, branch);
        all.add(branch);
      }
    }
    HeaderCases cases = new HeaderCases(HeaderCases.definitionsOf(project), StoryBranch::casesOf);
    all.forEach(branch -> cases.of(branch.source.head()).forEach(each -> branch.add(each, byId)));
    return all;
  }

  private static void index(Response script, IdentityHashMap<Branch, Response> scripts) {
    scripts.put(script.head(), script);
    script.followUps().forEach(followUp -> index(followUp, scripts));
  }

  static Stream<String> conceptsCalledBy(FlatBranch branch) {
    return branch
        .lines()
        .flatMap(line -> line.text().flatten())
        .filter(TextPiece.Call.class::isInstance)
        .map(call -> ((TextPiece.Call) call).concept());
  }

  private static List<HeaderCases.Case> casesOf(Expr test, boolean truth) {
    String id = test instanceof Expr.Seen seen ? seen.id() : idThatMustHavePlayed(test, truth);
    if (id == null) {
      return HeaderCases.ALWAYS;
    }
    return List.of(
        truth || !(test instanceof Expr.Seen)
            ? new HeaderCases.Case(List.of(id), List.of())
            : new HeaderCases.Case(List.of(), List.of(id)));
  }

  /**
   * Returns the id in a comparison of its {@code times} or {@code since} that is never so before it
   * has played.
   */
  private static @Nullable String idThatMustHavePlayed(Expr test, boolean truth) {
    if (!(test instanceof Expr.Apply apply)
        || test.operands().size() != 2
        || !(test.operands().get(1) instanceof Expr.Constant constant)
        || !(constant.value() instanceof Double bound)) {
      return null;
    }
    Expr count = test.operands().get(0);
    String event =
        count instanceof Expr.Past past
            ? past.event()
            : count instanceof Expr.TicksSince ticks ? ticks.event() : "";
    double atFirst =
        count instanceof Expr.Past past && !past.since() ? 0 : Double.POSITIVE_INFINITY;
    boolean holdsAtFirst =
        switch (apply.operator()) {
          case EQUAL -> atFirst == bound;
          case LESS -> atFirst < bound;
          case AT_MOST -> atFirst <= bound;
          case GREATER -> atFirst > bound;
          case AT_LEAST -> atFirst >= bound;
          default -> truth;
        };
    return event.startsWith(StoryNames.ID_EVENT) && holdsAtFirst != truth
        ? event.substring(StoryNames.ID_EVENT.length())
        : null;
  }

  /**
   * An id with no branch, such as that of one with nothing to say, is left out of the reasoning.
   */
  private void add(HeaderCases.Case written, Map<String, StoryBranch> byId) {
    Function<List<String>, Stream<StoryBranch>> find =
        ids -> ids.stream().map(byId::get).filter(Objects::nonNull);
    Stream<StoryBranch> unfinished =
        ancestors().stream()
            .filter(each -> each.playsOnce() && !each.isFleeting && !each.id.isEmpty());
    ways.add(
        new Way(
            this,
            find.apply(written.seen()).toList(),
            Stream.concat(find.apply(written.unseen()), unfinished).distinct().toList()));
  }

  /**
   * Returns a number that is less for a branch that goes before the others of its contest whatever
   * their terms.
   */
  int precedence() {
    return 2 * source.head().options().priority() - (isReply ? 1 : 0);
  }

  /** Whether only its {@code seen} terms, if anything, could keep it out of its contest. */
  boolean mayAlwaysCompete() {
    return !isAlso
        && source.head().options().once() == Options.Scope.NOBODY
        && (source.head().terms().isEmpty()
            || ways.stream().anyMatch(way -> !way.seen.isEmpty() || !way.unseen.isEmpty()));
  }

  Span span() {
    return source.head().span();
  }

  /** Returns the branches that it follows up, from its parent outwards. */
  List<StoryBranch> ancestors() {
    List<StoryBranch> ancestors = new ArrayList<>();
    for (StoryBranch above = parent; above != null; above = above.parent) {
      ancestors.add(above);
    }
    return ancestors;
  }

  /** Whether it is a response that comes to its end at most once in a game. */
  boolean playsOnce() {
    return source.kind() == FlatBranch.Kind.RESPONSE
        && source.head().options().once() == Options.Scope.EVERYONE;
  }

  /**
   * Whether it is seen only when its whole script is played out. One that is for once is also seen
   * when it is spent.
   */
  boolean endsWithItsScript() {
    return source.kind() == FlatBranch.Kind.RESPONSE
        && !isAlso
        && source.head().options().once() == Options.Scope.NOBODY
        && source.lines().noneMatch(line -> line.marks().once());
  }

  /** Whether seeing it settles which follow-ups a script took, the one time that it played. */
  boolean settlesChoice() {
    return parent != null
        && endsWithItsScript()
        && ancestors().stream().anyMatch(StoryBranch::playsOnce);
  }
}
