package dev.narc.compiler.catalogue;

import dev.narc.compiler.catalogue.SituatedLine.Neighbour;
import dev.narc.compiler.catalogue.SituatedLine.Participant;
import dev.narc.compiler.catalogue.SituatedLine.Use;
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
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds for each line who says it, to whom, and the lines around it. */
public final class LineContextFinder {
  private final Set<String> actors;
  private final List<SituatedLine> entries = new ArrayList<>();
  private final CueFinder cues;

  /** Who {@code me} is where each script ends, for its follow-ups. */
  private final IdentityHashMap<FlatBranch, Participant> lastMe = new IdentityHashMap<>();

  private final IdentityHashMap<FlatBranch, List<Speech>> speeches = new IdentityHashMap<>();

  /** A line of a script with its takes, or a pool. */
  private record Speech(Participant speaker, Participant listener, List<Branch.Line> takes) {
    Neighbour first() {
      return new Neighbour(speaker, takes.get(0));
    }

    @Nullable Neighbour at(int take) {
      return take < 0 || take >= takes.size() ? null : new Neighbour(speaker, takes.get(take));
    }
  }

  private LineContextFinder(Project project) {
    cues = new CueFinder(project.responses());
    actors =
        project.names().actors().stream()
            .map(Declarations.Resident::name)
            .collect(Collectors.toSet());
  }

  /** Returns every line and label, in the order of the source, with the library's last. */
  public static List<SituatedLine> of(Project project) {
    LineContextFinder found = new LineContextFinder(project);
    // A label is listed with its reply.
    List<FlatBranch> all =
        FlatBranch.allOf(project).stream()
            .filter(each -> each.kind() != FlatBranch.Kind.LABEL)
            .toList();
    all.forEach(found::findSpeakers);
    all.forEach(found::add);
    return found.entries.stream()
        .sorted(
            Comparator.comparing((SituatedLine entry) -> entry.line().span().isInLibrary())
                .thenComparing(entry -> entry.line().span(), Span.ORDER))
        .toList();
  }

  private void findSpeakers(FlatBranch flatBranch) {
    Participant above = lastMe.get(flatBranch.parent());
    Participant me = participant(Expr.Role.ME, flatBranch);
    // After `~ as`, the headers above no longer say who `me` is.
    if (above != null && !above.role().equals(me.role())) {
      me = above;
    }
    List<Speech> found = new ArrayList<>();
    for (Response.Step step : flatBranch.steps()) {
      me = meAfter(step, me, flatBranch);
      if (step instanceof Response.Speak speak && !speak.takes().lines().isEmpty()) {
        Participant speaker = speaker(speak, me, flatBranch);
        Participant listener =
            speaker.name().equals(me.name()) ? participant(Expr.Role.YOU, flatBranch) : me;
        found.add(new Speech(speaker, listener, speak.takes().lines()));
      }
    }
    lastMe.put(flatBranch, me);
    speeches.put(flatBranch, found);
    if (flatBranch.isScript()) {
      cues.add(flatBranch, found.stream().map(Speech::first).toList());
    }
  }

  private void add(FlatBranch flatBranch) {
    List<Speech> all = Objects.requireNonNull(speeches.get(flatBranch));
    for (int i = 0; i < all.size(); i++) {
      if (flatBranch.isScript()) {
        addTakes(flatBranch, all.get(i), i, i + 1 < all.size() ? all.get(i + 1).first() : null);
      } else {
        addPool(flatBranch, all.get(i));
      }
    }
  }

  private void addTakes(FlatBranch script, Speech speech, int position, @Nullable Neighbour next) {
    Use use = position == 0 && cues.isReply(script) ? Use.REPLY : Use.LINE;
    List<Neighbour> before = cues.before(script, position);
    for (Branch.Line take : speech.takes) {
      entries.add(
          new SituatedLine(script, take, use, speech.speaker, speech.listener, before, next));
      if (take.label() != null) {
        entries.add(
            new SituatedLine(
                script, take, Use.LABEL, speech.speaker, speech.listener, before, next));
      }
    }
  }

  private void addPool(FlatBranch pool, Speech speech) {
    for (int i = 0; i < speech.takes.size(); i++) {
      entries.add(
          new SituatedLine(
              pool,
              speech.takes.get(i),
              Use.LINE,
              speech.speaker,
              speech.listener,
              Stream.ofNullable(speech.at(i - 1)).toList(),
              speech.at(i + 1)));
    }
  }

  private Participant meAfter(Response.Step step, Participant me, FlatBranch flatBranch) {
    Expr actor =
        switch (step.kind()) {
          case AS -> ((Response.As) step).actor();
          case SPEAK, RECITE, ACT, WAIT, GO -> Expr.Role.ME;
        };
    return actor == Expr.Role.ME ? me : participant(actor, flatBranch);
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
