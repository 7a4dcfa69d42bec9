package dev.narc.compiler.catalogue;

import dev.narc.compiler.catalogue.SituatedLine.Neighbour;
import dev.narc.compiler.catalogue.SituatedLine.Participant;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.scenes.PointTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds for each line who says it, to whom, and the lines around it. */
public final class LineContextFinder {
  private final Set<String> actors;
  private final List<SituatedLine> entries = new ArrayList<>();

  /** Where each script left off, for its follow-ups. */
  private final IdentityHashMap<FlatBranch, Ending> endings = new IdentityHashMap<>();

  private record Ending(Participant me, @Nullable Neighbour last) {}

  private LineContextFinder(Project project) {
    actors =
        project.names().actors().stream()
            .map(Declarations.Resident::name)
            .collect(Collectors.toSet());
  }

  /** Returns every line, in the order of the source, with the library's last. */
  public static List<SituatedLine> of(Project project) {
    LineContextFinder found = new LineContextFinder(project);
    FlatBranch.allOf(project).forEach(found::add);
    return found.entries.stream()
        .sorted(
            Comparator.comparing((SituatedLine entry) -> entry.line().span().isInLibrary())
                .thenComparing(entry -> entry.line().span(), Span.ORDER))
        .toList();
  }

  private void add(FlatBranch flatBranch) {
    Ending above = endings.get(flatBranch.parent());
    Participant me = participant(Expr.Role.ME, flatBranch);
    // After `~ as`, the headers above no longer say who `me` is.
    if (above != null && !above.me.role().equals(me.role())) {
      me = above.me;
    }
    Neighbour last = above == null ? null : above.last;
    List<Response.Step> steps = flatBranch.steps();
    for (int i = 0; i < steps.size(); i++) {
      me = meAfter(steps.get(i), me, flatBranch);
      if (steps.get(i) instanceof Response.Speak speak && !speak.takes().lines().isEmpty()) {
        Participant speaker = speaker(speak, me, flatBranch);
        Participant listener =
            speaker.name().equals(me.name()) ? participant(Expr.Role.YOU, flatBranch) : me;
        List<Branch.Line> takes = speak.takes().lines();
        Neighbour next = next(flatBranch, i, me);
        for (int take = 0; take < takes.size(); take++) {
          entries.add(
              flatBranch.isScript()
                  ? new SituatedLine(flatBranch, takes.get(take), speaker, listener, last, next)
                  : new SituatedLine(
                      flatBranch,
                      takes.get(take),
                      speaker,
                      listener,
                      at(takes, take - 1, speaker),
                      at(takes, take + 1, speaker)));
        }
        last = at(takes, 0, speaker);
      }
    }
    endings.put(flatBranch, new Ending(me, last));
  }

  private @Nullable Neighbour next(FlatBranch flatBranch, int after, Participant me) {
    Participant present = me;
    for (Response.Step step : flatBranch.steps().subList(after + 1, flatBranch.steps().size())) {
      present = meAfter(step, present, flatBranch);
      if (step instanceof Response.Speak speak) {
        return at(speak.takes().lines(), 0, speaker(speak, present, flatBranch));
      }
    }
    return null;
  }

  private Participant meAfter(Response.Step step, Participant me, FlatBranch flatBranch) {
    Expr actor =
        switch (step.kind()) {
          case AS -> ((Response.As) step).actor();
          case SPEAK, RECITE, ACT, WAIT, GO -> Expr.Role.ME;
        };
    return actor == Expr.Role.ME ? me : participant(actor, flatBranch);
  }

  private static @Nullable Neighbour at(List<Branch.Line> pool, int position, Participant speaker) {
    return position < 0 || position >= pool.size()
        ? null
        : new Neighbour(speaker, pool.get(position));
  }

  private Participant speaker(Response.Speak speak, Participant me, FlatBranch flatBranch) {
    return speak.speaker() == Expr.Role.ME ? me : participant(speak.speaker(), flatBranch);
  }

  private Participant participant(Expr who, FlatBranch flatBranch) {
    if (who instanceof Expr.Named named) {
      return new Participant(named.name(), named.name());
    }
    String role = roleOf(who, flatBranch);
    boolean inTalk =
        flatBranch.kind() == FlatBranch.Kind.NODE || flatBranch.kind() == FlatBranch.Kind.PICK;
    if (inTalk && who == Expr.Role.YOU) {
      return new Participant(role, "player");
    }
    boolean castByName =
        flatBranch.roles().stream()
            .anyMatch(each -> each.name().equals(role) && each.source() == PointTable.Source.ACTOR);
    return new Participant(role, castByName ? role : requiredOf(role, flatBranch));
  }

  /** In a scene, {@code me} and {@code you} are the first two roles. */
  private static String roleOf(Expr who, FlatBranch flatBranch) {
    if (who instanceof Expr.Parameter parameter) {
      return parameter.name();
    }
    int position = who == Expr.Role.ME ? 0 : who == Expr.Role.YOU ? 1 : -1;
    if (position >= 0 && position < flatBranch.roles().size()) {
      return flatBranch.roles().get(position).name();
    }
    return who instanceof Expr.Role role ? role.word() : "someone";
  }

  /** Returns the actor whose name a header asks of a role, since only that actor carries it. */
  private @Nullable String requiredOf(String role, FlatBranch flatBranch) {
    for (FlatBranch each = flatBranch; each != null; each = each.parent()) {
      for (Branch.Term term : each.head().terms()) {
        String tag = term.optional() ? "" : tagAskedOf(role, term.test(), flatBranch);
        if (actors.contains(tag)) {
          return tag;
        }
      }
    }
    return null;
  }

  private static String tagAskedOf(String role, Expr test, FlatBranch flatBranch) {
    if (test instanceof Expr.Carries carries) {
      return roleOf(carries.holder(), flatBranch).equals(role) ? carries.tag() : "";
    }
    // In a scene a bare tag may be anyone's.
    return test instanceof Expr.Around around && role.equals("me") && flatBranch.roles().isEmpty()
        ? around.tag()
        : "";
  }
}
