package dev.narc.compiler.ir;

import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.scenes.PointTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A branch of any kind of block, without its follow-ups, which are listed on their own.
 *
 * @param events those of its block
 * @param parent the branch that it follows up
 * @param roles those of a scene
 * @param steps its script. A pool is one line, which {@code me} says, or for a pick the player.
 */
public record FlatBranch(
    Kind kind,
    List<String> events,
    @Nullable FlatBranch parent,
    List<PointTable.Role> roles,
    Branch head,
    List<Response.Step> steps) {
  /** The kind of block. */
  public enum Kind {
    CONCEPT,
    PICK,
    RESPONSE,
    EXCHANGE,
    NODE,
    SCENE,
    /** What a menu shows for the reply that is its parent. It is translated, and never spoken. */
    LABEL
  }

  /** Returns the concepts' branches, then the picks', and then the scripts'. */
  public static List<FlatBranch> allOf(Project project) {
    List<FlatBranch> all = new ArrayList<>();
    for (Branch branch : project.branches()) {
      if (!branch.events().isEmpty()) {
        all.add(ofPool(Kind.CONCEPT, branch.events(), Expr.Role.ME, branch));
      }
    }
    Map<String, Kind> kinds = new HashMap<>();
    project
        .socialRules()
        .exchanges()
        .forEach(exchange -> kinds.put(exchange.name(), Kind.EXCHANGE));
    for (Talks.Talk talk : project.talks().all()) {
      for (Talks.Node node : talk.nodes()) {
        kinds.put(node.event(), Kind.NODE);
        node.picks().stream()
            .flatMap(List::stream)
            .forEach(
                pool ->
                    all.add(
                        ofPool(Kind.PICK, List.of(node.event()), Expr.Role.YOU, pool.branch())));
      }
    }
    for (Response script : project.responses()) {
      Kind kind = script.head().events().stream().findFirst().map(kinds::get).orElse(Kind.RESPONSE);
      add(kind, script, null, List.of(), all);
    }
    project.scenes().forEach(scene -> add(Kind.SCENE, scene.script(), null, scene.roles(), all));
    return all;
  }

  private static FlatBranch ofPool(Kind kind, List<String> events, Expr speaker, Branch pool) {
    return new FlatBranch(
        kind,
        events,
        null,
        List.of(),
        pool,
        List.of(new Response.Speak(speaker, pool), new Response.Act(pool.effects(), 0)));
  }

  private static void add(
      Kind kind,
      Response script,
      @Nullable FlatBranch parent,
      List<PointTable.Role> roles,
      List<FlatBranch> all) {
    List<String> events = parent == null ? script.head().events() : parent.events;
    FlatBranch flatBranch =
        new FlatBranch(kind, events, parent, roles, script.head(), script.steps());
    all.add(flatBranch);
    flatBranch
        .lines()
        .map(Branch.Line::label)
        .filter(Objects::nonNull)
        .forEach(
            label ->
                all.add(
                    new FlatBranch(
                        Kind.LABEL,
                        events,
                        flatBranch,
                        List.of(),
                        label,
                        List.of(new Response.Speak(new Expr.Named(Type.ACTOR, "player"), label)))));
    script.followUps().forEach(followUp -> add(kind, followUp, flatBranch, roles, all));
  }

  /** Returns the concepts, signals, points, exchanges or talk that it is written for. */
  public List<String> topics() {
    // A node's event is its talk's name, a dot and its own.
    return events.stream().map(event -> event.split("\\.", -1)[0]).toList();
  }

  public boolean isScript() {
    return kind != Kind.CONCEPT && kind != Kind.PICK && kind != Kind.LABEL;
  }

  /** Returns its own pool, or those of its script's lines. */
  public List<Branch> pools() {
    return only(Response.Speak.class).map(Response.Speak::takes).toList();
  }

  public Stream<Branch.Line> lines() {
    return pools().stream().flatMap(pool -> pool.lines().stream());
  }

  /** Returns its actions, and the signals that follow its lines. */
  public Stream<Effect> allEffects() {
    return Stream.concat(
        Stream.concat(
            only(Response.Act.class).flatMap(act -> act.effects().stream()),
            only(Response.Go.class).map(Response.Go::signal)),
        lines().flatMap(line -> line.thenMarks().stream()).map(Branch.ThenMark::signal));
  }

  private <T> Stream<T> only(Class<T> type) {
    return steps.stream().filter(type::isInstance).map(type::cast);
  }
}
