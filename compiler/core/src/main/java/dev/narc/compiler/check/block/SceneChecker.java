package dev.narc.compiler.check.block;

import dev.narc.compiler.check.expr.Scope;
import dev.narc.compiler.check.option.Settings;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.index.Mention;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.Scene;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Document.SpokenStep;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.ReservedWords;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.scenes.PointTable;
import dev.narc.runtime.scenes.PointTable.Role;
import dev.narc.runtime.scenes.PointTable.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Checks the branches of one {@code @scenes} block. A scene is a response whose parameters are
 * roles.
 */
final class SceneChecker {
  private final BranchChecker branchChecker;
  private final Resolver resolver;
  private final Symbols symbols;

  private final Map<String, PointTable.Kind> points = new LinkedHashMap<>();

  /** For each name of a slot, the slots that the points have of that name. */
  private final Map<String, List<Symbol>> slots = new LinkedHashMap<>();

  SceneChecker(BranchChecker branchChecker, List<Name> names) {
    this.branchChecker = branchChecker;
    this.resolver = branchChecker.resolver();
    this.symbols = resolver.symbols;

    for (Name name : names) {
      Hint.Advice advice = Hint.DECLARE.with("@point " + name.key());
      PointTable.Kind kind = resolver.find(Symbol.Kind.POINT, symbols.points, name, advice);
      if (kind != null && points.put(name.key(), kind) == null) {
        for (PointTable.Slot slot : kind.slots()) {
          Symbol symbol = new Symbol(Symbol.Kind.SLOT, name.key(), slot.name());
          slots.computeIfAbsent(slot.name(), unused -> new ArrayList<>()).add(symbol);
        }
      }
    }
  }

  Optional<Scene> check(Document.Branch branch) {
    BranchOptions options = branchChecker.optionsOf(branch, branchChecker.defaults());
    Map<String, Source> candidates = candidates(branch, options.cast());
    Map<String, Scope.Local> locals = new LinkedHashMap<>();
    candidates.forEach(
        (role, source) ->
            locals.put(role, new Scope.Local(Type.ACTOR, meanings(role, source, branch))));
    for (Name role : options.cast()) {
      meanings(role.key(), candidates.getOrDefault(role.key(), Source.FREE), branch)
          .forEach(symbol -> resolver.mention(symbol, role, Mention.Form.DECLARATION));
    }
    BranchChecker inScene = branchChecker.in(Scope.ofScene(locals));
    Optional<Response> script = new ScriptChecker(inScene).check(branch, options);
    List<Name> uses = inScene.expressions().scopeUses();

    Map<String, Name> required = requiredRoles(branch, options.cast(), candidates, uses);
    Map<String, Name> all = new LinkedHashMap<>(required);
    for (Name use : uses) {
      if (use.key().equals("you")) {
        addUpToYou(all, use);
      } else {
        all.putIfAbsent(use.key(), use);
      }
    }
    Set<String> speakers = new LinkedHashSet<>();
    speakers(branch).forEach(speaker -> speakers.add(speaker.key()));
    if (speakers.contains("you")) {
      speakers.add(List.copyOf(all.keySet()).get(1));
    }
    List<Role> roles = new ArrayList<>();
    for (String role : all.keySet()) {
      Source source = candidates.getOrDefault(role, Source.FREE);
      roles.add(new Role(role, source, speakers.contains(role)));
    }

    if (roles.size() > Limits.ROLES) {
      resolver.report(
          List.copyOf(all.values()).get(Limits.ROLES).span(),
          Fault.TOO_LARGE,
          Hint.SPLIT_SCENE,
          Limits.ROLES + " roles for a scene");
    } else if (!branch.broken()) {
      new RoleMatcher(resolver, branch, roles.subList(0, required.size()), required).check(points);
      if (script.isPresent() && !options.manner().silent()) {
        checkLength(branch);
      }
    }
    return script.map(response -> new Scene(response, roles, required.size()));
  }

  private List<Symbol> meanings(String role, Source source, Document.Branch branch) {
    return switch (source) {
      case SLOT -> slots.getOrDefault(role, List.of());
      case FREE -> List.of(new Symbol(Symbol.Kind.ROLE, branch.header().span().position(), role));
      case ACTOR -> List.of(Symbol.of(Symbol.Kind.ACTOR, role));
      case TAG -> List.of(Symbol.of(Symbol.Kind.TAG, role));
    };
  }

  /** Returns every name that would be a role if the scene used it. */
  private Map<String, Source> candidates(Document.Branch branch, List<Name> cast) {
    Map<String, Source> candidates = new LinkedHashMap<>();
    for (Name role : cast) {
      if (resolver.isTermName(role, "a role") && candidates.put(role.key(), Source.FREE) != null) {
        resolver.literals.givenTwice(role.span(), role.key());
      }
    }
    slots.keySet().forEach(slot -> candidates.putIfAbsent(slot, Source.SLOT));
    addSpeakers(branch, candidates);
    return candidates;
  }

  private void addSpeakers(Document.Branch branch, Map<String, Source> candidates) {
    for (Name speaker : speakers(branch)) {
      if (candidates.containsKey(speaker.key()) || ReservedWords.ALL.contains(speaker.key())) {
        continue;
      }
      if (symbols.actors.has(speaker.key())) {
        candidates.put(speaker.key(), Source.ACTOR);
      } else if (resolver.isSurelyTag(speaker.key())) {
        candidates.put(resolver.tag(speaker), Source.TAG);
      } else {
        // An unknown speaker becomes a free role, so that it causes only this one error.

        if (!points.isEmpty()) {
          resolver.unknownName(
              speaker,
              "slot, tag, actor or role",
              Hint.ADD_CAST.with(speaker.key()),
              NameTable.of(candidates.keySet()),
              symbols.tags,
              symbols.actors);
        }
        candidates.put(speaker.key(), Source.FREE);
      }
    }
    branch.followUps().forEach(followUp -> addSpeakers(followUp, candidates));
  }

  /**
   * Returns the roles that are needed above the follow-ups. The first is {@code me}, the next
   * {@code you}.
   */
  private Map<String, Name> requiredRoles(
      Document.Branch branch, List<Name> cast, Map<String, Source> candidates, List<Name> uses) {
    Map<String, Name> required = new LinkedHashMap<>();
    List<Name> speakers = speakers(branch);
    if (!speakers.isEmpty() && ReservedWords.ALL.contains(speakers.get(0).key())) {
      required.put("me", speakers.get(0));
    }
    for (Name role : speakers) {
      if (candidates.containsKey(role.key())) {
        required.putIfAbsent(role.key(), role);
      }
    }

    int firstFollowUp =
        branch.followUps().isEmpty()
            ? Integer.MAX_VALUE
            : branch.followUps().get(0).header().span().line().number();
    Name you = null;
    for (Name use : uses) {
      boolean above = use.span().line().number() < firstFollowUp;
      if (use.key().equals("you")) {
        you = above && you == null ? use : you;
      } else if (above || use.key().equals(Symbols.PLAYER)) {
        required.putIfAbsent(use.key(), use);
      }
    }
    // A role that is listed and never used asks for a bystander.
    for (Name role : cast) {
      if (uses.stream().noneMatch(use -> use.key().equals(role.key()))) {
        required.putIfAbsent(role.key(), role);
      }
    }
    if (you != null) {
      addUpToYou(required, you);
    }
    return required;
  }

  /** Adds free roles, if need be, until there is a second for {@code you} to stand for. */
  private static void addUpToYou(Map<String, Name> roles, Name you) {
    while (roles.size() < 2) {
      roles.put(roles.isEmpty() ? "me" : "you", you);
    }
  }

  private void checkLength(Document.Branch branch) {
    Settings.LineRange length = branchChecker.block().settings.get(Settings.SCENE_LINES);
    int lines = longest(branch);
    String wider = Math.min(lines, length.fewest()) + ".." + Math.max(lines, length.most());
    if (lines < length.fewest() || lines > length.most()) {
      resolver.report(
          branch.header().span(),
          Fault.SCENE_LENGTH,
          Hint.SET_SCENE_LINES.with(wider),
          lines == 1 ? "1 line" : lines + " lines",
          length.fewest() + " to " + length.most());
    }
  }

  /** Returns how many lines there are on the longest way through a branch and its follow-ups. */
  private static int longest(Document.Branch branch) {
    return speakers(branch).size()
        + branch.followUps().stream().mapToInt(SceneChecker::longest).max().orElse(0);
  }

  private static List<Name> speakers(Document.Branch branch) {
    return branch.steps(SpokenStep.class).stream().map(SpokenStep::speaker).toList();
  }
}
