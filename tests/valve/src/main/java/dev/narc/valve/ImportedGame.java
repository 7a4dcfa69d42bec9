package dev.narc.valve;

import static java.util.Objects.requireNonNull;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.source.SourceFile;
import dev.narc.formats.valve.NameMapping;
import dev.narc.formats.valve.Position;
import dev.narc.formats.valve.ValveImport;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Holder;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Tables;
import dev.narc.runtime.Variable;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.text.Caseless;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A world with imported rules, and a game that reports a query's facts to it through the API. It
 * reaches inside only to stop at the choice, before any line is dealt or any context applied.
 */
public final class ImportedGame {
  public final ValveImport imported;
  final Compilation compilation;

  private final World world;
  private final WorldParts parts;
  private final ScriptChooser chooser;
  private final Map<String, Actor> actors = new HashMap<>();
  private final Map<String, Variable> variables = new HashMap<>();
  private final Map<Integer, List<Integer>> entrants = new HashMap<>();

  private final Map<String, Position> origins = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** Queries share their facts, so that thousands of them do not crowd the processor's cache. */
  private final Map<Fact, Fact> facts = new HashMap<>();

  /**
   * A value for a variable of the speaker or of the world: the text, or the number if the text is
   * null.
   */
  private record Fact(boolean personal, Variable variable, @Nullable String text, double number) {}

  /** A query with its names looked up, as a game would keep them. */
  public static final class Request {
    private final int signal;
    private final Actor actor;
    private final Entity speaker;
    private final Entity sender;
    private final Fact[] facts;

    private Request(int signal, Actor actor, Entity speaker, Entity sender, List<Fact> facts) {
      this.signal = signal;
      this.actor = actor;
      this.speaker = speaker;
      this.sender = sender;
      this.facts = facts.toArray(Fact[]::new);
    }
  }

  /**
   * The rules that tie for best, the one of them that was chosen or else empty text, and the roll.
   */
  public record Answer(Set<String> best, String chosen, int roll) {}

  public ImportedGame(Path entry) throws IOException {
    imported = ValveImport.of(entry, Charset.forName("windows-1252"));
    compilation =
        Compilation.of(
            imported.files().entrySet().stream()
                .map(file -> SourceFile.of(file.getKey(), file.getValue()))
                .toList(),
            Set.of());

    origins.putAll(imported.origins());
    world = World.create(Tables.load(compilation.tables(true).orElseThrow()), 1);
    parts = new Inspector(world).parts();
    chooser = parts.scheduler().scriptControl().scriptChooser();
  }

  public Request prepare(Map<String, String> query) {
    NameMapping nameMapping = imported.nameMapping();
    Actor speaker = actor("speaker", NameMapping.Form.SPEAKER, query);
    List<Fact> given = new ArrayList<>();
    query.forEach(
        (key, value) -> {
          NameMapping.Variables names = nameMapping.variablesOf(key);
          if (names != null && names.text() != null) {
            given.add(fact(names.text(), value, 0));
          }
          if (names != null && names.number() != null) {
            given.add(fact(names.number(), null, Criterion.atof(value)));
          }
        });
    String signal = requireNonNull(nameMapping.signalOf(requireNonNull(query.get("concept"))));
    return new Request(
        parts.state().history().find(Caseless.fold(signal)),
        speaker,
        entity(speaker),
        entity(actor("sender", NameMapping.Form.SENDER, query)),
        given);
  }

  /** Sets the facts, chooses a branch or -1, and unsets them. */
  public int choose(Request request) {
    int branch = setAndChoose(request);
    unset(request);
    return branch;
  }

  /**
   * Chooses a rule as {@link #choose} does, and also judges every branch to find those that tie for
   * best.
   */
  public Answer answer(Request request) {
    int chosen = setAndChoose(request);
    Set<String> best = new HashSet<>();
    int most = 0;
    for (int branch : entrants.computeIfAbsent(request.signal, parts.layout()::entrants)) {
      int rank = chooser.rank(branch);
      if (rank > most) {
        most = rank;
        best.clear();
      }
      if (rank == most) {
        best.add(ruleOf(branch));
      }
    }
    unset(request);
    return new Answer(best, chosen < 0 ? "" : ruleOf(chosen), parts.state().dice().percent());
  }

  private int setAndChoose(Request request) {
    for (Fact fact : request.facts) {
      Holder holder = fact.personal ? request.actor : world;
      if (fact.text != null) {
        holder.set(fact.variable, fact.text);
      } else {
        holder.set(fact.variable, fact.number);
      }
    }
    parts.state().dice().nextRequest();
    chooser.tryOut(ArgumentValues.NONE, request.speaker, request.sender);
    return chooser.best(request.signal, null);
  }

  private void unset(Request request) {
    for (Fact fact : request.facts) {
      (fact.personal ? request.actor : world).unset(fact.variable);
    }
  }

  private String ruleOf(int branch) {
    return position(requireNonNull(origins.get(parts.layout().identities().get(branch).pinned())));
  }

  /** Returns a position as a {@link Rule} has it. */
  static String position(Position origin) {
    return String.valueOf(Path.of(origin.file()).getFileName()).toLowerCase(Locale.ROOT)
        + ":"
        + origin.line();
  }

  private Fact fact(String name, @Nullable String text, double number) {
    return facts.computeIfAbsent(
        new Fact(
            name.startsWith("actor."),
            variables.computeIfAbsent(name, world::variable),
            text,
            number),
        fact -> fact);
  }

  /** Returns an actor with the tag, if any, that a query gives one of its two roles. */
  private Actor actor(String role, NameMapping.Form form, Map<String, String> query) {
    NameMapping nameMapping = imported.nameMapping();
    List<String> tags =
        query.entrySet().stream()
            .filter(fact -> nameMapping.formOf(fact.getKey()) == form)
            .map(fact -> nameMapping.tagOf(fact.getValue()))
            .filter(Objects::nonNull)
            .toList();
    return actors.computeIfAbsent(
        role + tags,
        name -> {
          Actor actor = world.createActor(name);
          tags.forEach(actor::tag);
          return actor;
        });
  }

  private Entity entity(Actor actor) {
    return requireNonNull(parts.state().cast().actor(actor.name()));
  }
}
