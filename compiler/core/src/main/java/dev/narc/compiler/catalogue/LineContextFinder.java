package dev.narc.compiler.catalogue;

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
  private final List<LineInContext> entries = new ArrayList<>();

  /** Where each script left off, for its follow-ups. */
  private final IdentityHashMap<FlatBranch, Ending> endings = new IdentityHashMap<>();

  private record Ending(LineInContext.Participant me, LineInContext.@Nullable Neighbour last) {}

  private LineContextFinder(Project project) {
    actors =
        project.names().actors().stream()
            .map(Declarations.Resident::name)
            .collect(Collectors.toSet());
  }

  /** Returns every line, in the order of the source, with the library's last. */
  public static List<LineInContext> of(Project project) {
    LineContextFinder found = new LineContextFinder(project);
    FlatBranch.allOf(project).forEach(found::add);
    return found.entries.stream()
        .sorted(
            Comparator.comparing((LineInContext entry) -> entry.line().span().isInLibrary())
                .thenComparing(entry -> entry.line().span(), Span.ORDER))
        .toList();
  }

  private void add(FlatBranch passage) {
    Ending above = endings.get(passage.parent());
    LineInContext.Participant me = participant(Expr.Role.ME, passage);
    // After `~ as`, the headers above no longer say who `me` is.
    if (above != null && !above.me.role().equals(me.role())) {
      me = above.me;
    }
    LineInContext.Neighbour last = above == null ? null : above.last;
    List<Response.Step> steps = passage.steps();
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i) instanceof Response.As as && as.actor() != Expr.Role.ME) {
        me = participant(as.actor(), passage);
      } else if (steps.get(i) instanceof Response.Speak speak && !speak.takes().lines().isEmpty()) {
        LineInContext.Participant speaker = speaker(speak, me, passage);
        LineInContext.Participant listener =
            speaker.name().equals(me.name()) ? participant(Expr.Role.YOU, passage) : me;
        List<Branch.Line> takes = speak.takes().lines();
        LineInContext.Neighbour next = next(passage, i, me);
        for (int take = 0; take < takes.size(); take++) {
          entries.add(
              passage.isScript()
                  ? new LineInContext(passage, takes.get(take), speaker, listener, last, next)
                  : new LineInContext(
                      passage,
                      takes.get(take),
                      speaker,
                      listener,
                      at(takes, take - 1, speaker),
                      at(takes, take + 1, speaker)));
        }
        last = at(takes, 0, speaker);
      }
    }
    endings.put(passage, new Ending(me, last));
  }

  private LineInContext.@Nullable Neighbour next(
      FlatBranch passage, int after, LineInContext.Participant me) {
    LineInContext.Participant present = me;
    for (Response.Step step : passage.steps().subList(after + 1, passage.steps().size())) {
      if (step instanceof Response.As as && as.actor() != Expr.Role.ME) {
        present = participant(as.actor(), passage);
      } else if (step instanceof Response.Speak speak) {
        return at(speak.takes().lines(), 0, speaker(speak, present, passage));
      }
    }
    return null;
  }

  private static LineInContext.@Nullable Neighbour at(
      List<Branch.Line> pool, int position, LineInContext.Participant speaker) {
    return position < 0 || position >= pool.size()
        ? null
        : new LineInContext.Neighbour(speaker, pool.get(position));
  }

  private LineInContext.Participant speaker(
      Response.Speak speak, LineInContext.Participant me, FlatBranch passage) {
    return speak.speaker() == Expr.Role.ME ? me : participant(speak.speaker(), passage);
  }

  private LineInContext.Participant participant(Expr who, FlatBranch passage) {
    if (who instanceof Expr.Named named) {
      return new LineInContext.Participant(named.name(), named.name());
    }
    String role = roleOf(who, passage);
    boolean inTalk =
        passage.kind() == FlatBranch.Kind.NODE || passage.kind() == FlatBranch.Kind.PICK;
    if (inTalk && who == Expr.Role.YOU) {
      return new LineInContext.Participant(role, "player");
    }
    boolean castByName =
        passage.roles().stream()
            .anyMatch(each -> each.name().equals(role) && each.source() == PointTable.Source.ACTOR);
    return new LineInContext.Participant(role, castByName ? role : requiredOf(role, passage));
  }

  /** In a scene, {@code me} and {@code you} are the first two roles. */
  private static String roleOf(Expr who, FlatBranch passage) {
    if (who instanceof Expr.Parameter parameter) {
      return parameter.name();
    }
    int position = who == Expr.Role.ME ? 0 : who == Expr.Role.YOU ? 1 : -1;
    if (position >= 0 && position < passage.roles().size()) {
      return passage.roles().get(position).name();
    }
    return who instanceof Expr.Role role ? role.word() : "someone";
  }

  /** Returns the actor whose name a header asks of a role, since only that actor carries it. */
  private @Nullable String requiredOf(String role, FlatBranch passage) {
    for (FlatBranch each = passage; each != null; each = each.parent()) {
      for (Branch.Term term : each.head().terms()) {
        String tag = term.optional() ? "" : tagAskedOf(role, term.test(), passage);
        if (actors.contains(tag)) {
          return tag;
        }
      }
    }
    return null;
  }

  private static String tagAskedOf(String role, Expr test, FlatBranch passage) {
    if (test instanceof Expr.Carries carries) {
      return roleOf(carries.holder(), passage).equals(role) ? carries.tag() : "";
    }
    // In a scene a bare tag may be anyone's.
    return test instanceof Expr.Around around && role.equals("me") && passage.roles().isEmpty()
        ? around.tag()
        : "";
  }
}
