package dev.narc.cli.simulate;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.core.text.Numbers;
import dev.narc.runtime.explain.CodePrinter;
import dev.narc.runtime.social.SocialTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a project leaves to its game: events that no script raises, and facts that none writes. */
final class ExpectedInputs {
  /** The signals that narc raises, whether or not anyone wants an answer. */
  static final Set<String> BUILT_IN = Set.of("start", SocialTable.WITNESSED.name());

  /**
   * Stands for the holder of a tag that a header names alone, which may be the speaker, a place or
   * the world.
   */
  static final Expr AROUND = Expr.Role.NOBODY;

  /** The concepts that no line calls. */
  final Set<String> concepts = new TreeSet<>();

  /** The signals that have responses, and that no script raises. */
  final Set<String> signals = new TreeSet<>();

  /** The signals whose responses only change facts. They are assumed to be rare. */
  final Set<String> silentSignals = new HashSet<>();

  /** The signals that advance a clock, and that no script raises. They are not among the others. */
  final Set<String> clockSignals = new TreeSet<>();

  /** Each tag that is read and never given, and the holders that it is looked for on. */
  final Map<String, Set<Expr>> tags = new TreeMap<>();

  /** The sets of tags that headers of {@link #concepts} ask of a speaker all at once. */
  final Set<List<String>> speakers = new LinkedHashSet<>();

  /** For each variable, values that make its tests both pass and fail, as they would be typed. */
  final Map<String, Set<String>> variables = new TreeMap<>();

  /** Like {@link #variables}, for the parameters of signals, by their {@link #key}. */
  final Map<String, Set<String>> parameters = new TreeMap<>();

  /** Like {@link #variables}, for the answers to queries. */
  final Map<String, Set<String>> queries = new TreeMap<>();

  private final Map<String, Expr> unreadDefinitions = new HashMap<>();

  ExpectedInputs(Project project, Layout layout) {
    List<FlatBranch> flatBranches = FlatBranch.allOf(project);
    project.definitions().forEach(each -> unreadDefinitions.put(each.name(), each.condition()));
    findEvents(layout, flatBranches);
    keepOwn(flatBranches);
    for (FlatBranch flatBranch : flatBranches) {
      // The rest of a library is there in case it is wanted, and asks nothing of the game.
      if (!flatBranch.head().span().isInLibrary()
          || flatBranch.topics().stream()
              .anyMatch(t -> concepts.contains(t) || signals.contains(t))) {
        flatBranch.head().terms().forEach(term -> read(term.test()));
        flatBranch.lines().map(Branch.Line::condition).filter(Objects::nonNull).forEach(this::read);
      }
      if (flatBranch.topics().stream().anyMatch(concepts::contains)) {
        speakers.add(speakerOf(flatBranch.head()));
      }
    }
    flatBranches.stream().flatMap(FlatBranch::allEffects).forEach(this::dropWritten);
    project.talks().all().stream()
        .flatMap(talk -> talk.opening().stream())
        .forEach(each -> variables.remove(project.names().variables().get(each.emotion()).name()));
  }

  private void findEvents(Layout layout, List<FlatBranch> flatBranches) {
    for (int event = 0; event < layout.names().events().size(); event++) {
      String name = layout.names().events().get(event).name();
      if (event < layout.names().concepts()) {
        concepts.add(name);
      } else if (layout.isSignal(event) && !layout.branchesOf(event).isEmpty()) {
        signals.add(name);
      }
    }
    concepts.remove("resume");
    signals.removeAll(BUILT_IN);
    layout.names().story().clocks().forEach(clock -> clockSignals.add(clock.signal()));
    signals.removeAll(clockSignals);
    clockSignals.removeAll(BUILT_IN);
    silentSignals.addAll(signals);
    Set<String> answered = new LinkedHashSet<>();
    flatBranches.forEach(
        each -> each.topics().stream().filter(signals::contains).forEach(answered::add));
    for (FlatBranch flatBranch : flatBranches) {
      List<String> raised =
          only(Effect.Signal.class, flatBranch.allEffects()).map(Effect.Signal::signal).toList();
      raised.forEach(signals::remove);
      raised.forEach(clockSignals::remove);
      only(
              TextPiece.Call.class,
              flatBranch.lines().map(Branch.Line::text).flatMap(TextPiece::flatten))
          .forEach(call -> concepts.remove(call.concept()));
      if (!raised.isEmpty() || !flatBranch.pools().isEmpty()) {
        flatBranch.topics().forEach(silentSignals::remove);
      }
    }
    signals.addAll(LoopEntrances.among(answered, flatBranches));
  }

  /**
   * Drops the topics that only the library has, which would swamp the writer's own, unless the
   * writer has none.
   */
  private void keepOwn(List<FlatBranch> flatBranches) {
    List<FlatBranch> own =
        flatBranches.stream().filter(each -> !each.head().span().isInLibrary()).toList();
    if (own.stream().anyMatch(each -> !each.pools().isEmpty())) {
      Set<String> topics =
          own.stream().flatMap(each -> each.topics().stream()).collect(Collectors.toSet());
      concepts.retainAll(topics);
      signals.retainAll(topics);
    }
  }

  static <T> Stream<T> only(Class<T> kind, Stream<?> all) {
    return all.filter(kind::isInstance).map(kind::cast);
  }

  private static List<String> speakerOf(Branch head) {
    List<String> speaker = new ArrayList<>();
    for (Branch.Term term : head.terms()) {
      if (term.test() instanceof Expr.Around around) {
        speaker.add(around.tag());
      } else if (term.test() instanceof Expr.Carries carries && carries.holder() == Expr.Role.ME) {
        speaker.add(carries.tag());
      }
    }
    return speaker.stream().distinct().sorted().toList();
  }

  private void read(Expr test) {
    if (test instanceof Expr.Around around) {
      tags.computeIfAbsent(around.tag(), unused -> new LinkedHashSet<>()).add(AROUND);
    } else if (test instanceof Expr.Carries carries) {
      tags.computeIfAbsent(carries.tag(), unused -> new LinkedHashSet<>()).add(carries.holder());
    } else if (test instanceof Expr.Defined defined) {
      Optional.ofNullable(unreadDefinitions.remove(defined.name())).ifPresent(this::read);
    } else if (test.type() == Type.BOOL) {
      offer(test, List.of("true", "false"));
    }
    if (test instanceof Expr.Apply apply && apply.operands().size() == 2) {
      compare(apply.operator(), apply.operands().get(0), apply.operands().get(1));
      compare(apply.operator(), apply.operands().get(1), apply.operands().get(0));
    }
    test.operands().forEach(this::read);
  }

  private void compare(Expr.Operator operator, Expr subject, Expr other) {
    Object value = other instanceof Expr.Constant constant ? constant.value() : null;
    if (value instanceof Double number) {
      Stream<Double> near =
          operator == Expr.Operator.EQUAL ? Stream.of(number) : Stream.of(number - 1, number + 1);
      offer(subject, near.filter(each -> Math.abs(each) < 1e12).map(Numbers::print).toList());
    } else if (value instanceof String text && text.chars().noneMatch(c -> "{|}".indexOf(c) >= 0)) {
      offer(subject, List.of(CodePrinter.quote(text)));
    }
  }

  private void offer(Expr subject, List<String> values) {
    for (String value : values) {
      if (subject instanceof Expr.Read read) {
        variables.computeIfAbsent(read.variable().name(), unused -> new TreeSet<>()).add(value);
      } else if (subject instanceof Expr.Parameter parameter) {
        parameters
            .computeIfAbsent(key(parameter.name(), parameter.type()), unused -> new TreeSet<>())
            .add(value);
      } else if (subject instanceof Expr.Ask ask) {
        queries.computeIfAbsent(ask.query().name(), unused -> new TreeSet<>()).add(value);
      }
    }
  }

  /**
   * Returns a parameter's key in {@link #parameters}. Two signals may give one name to parameters
   * of different types.
   */
  static String key(String parameter, Type type) {
    return parameter + ":" + type;
  }

  private void dropWritten(Effect effect) {
    if (effect instanceof Effect.Tag tag) {
      tags.remove(tag.tag());
    } else if (effect instanceof Effect.Assign assign) {
      variables.remove(assign.target().variable().name());
    }
  }
}
