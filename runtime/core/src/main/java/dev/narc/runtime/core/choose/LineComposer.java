package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.eval.RoleBindings;
import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SceneGroup;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.state.TrialWrites;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.Template;
import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.core.text.Markers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Turns a line into text: fills in values, picks alternatives and arms, and calls concepts. */
final class LineComposer implements Template.Filler {
  private final Layout layout;
  private final Code code;
  private final RoleBindings bindings;
  private final Evaluator evaluator;
  private final Dice dice;

  /** A peek asks only whether a line has words, so it is spared the work that allocates. */
  private final TrialWrites trial;

  private final LineDraft draft;
  private final IntPredicate sayConcept;

  /** By node, the templates of the lines that have been said. It is empty until there is one. */
  private @Nullable Template[] templates = new Template[0];

  /** The part of the draft whose template is being filled in. */
  private int part;

  /** How many templates are being filled in. With none, a plain line need not be decoded. */
  private int open;

  /** Who says the line. In a script, that need not be {@code me}. */
  private @Nullable Entity voice;

  LineComposer(
      Layout layout, Evaluator evaluator, State state, LineDraft draft, IntPredicate sayConcept) {
    this.layout = layout;
    this.code = layout.code();
    this.bindings = evaluator.bindings();
    this.evaluator = evaluator;
    this.dice = state.dice();
    this.trial = state.trial();
    this.draft = draft;
    this.sayConcept = sayConcept;
  }

  void begin(Entity newVoice) {
    voice = newVoice;
    open = 0;
  }

  /** Adds the text of the part that has just begun, or returns false if it must be passed over. */
  boolean compose(int line, int template) {
    if (template < 0) {
      if (open > 0) {
        draft.append(layout.lines().text(line));
      }
      return true;
    }
    if (!bindings.fills(layout.lines().marks(line).roles())) {
      return false;
    }
    int opened = code.op(template) == Op.CALL ? 0 : 1;
    open += opened;
    evaluator.takeMissed();
    int caller = part;
    part = draft.size() - 1;
    boolean whole = templateOf(template).fill(this);
    open -= opened;
    int[] placeholders = layout.placeholders().nodes(line);
    if (whole && placeholders.length > 0 && !trial.isActive()) {
      draft.setValues(part, values(placeholders));
    }
    part = caller;
    return whole;
  }

  /**
   * Reads every value of a line, since a translation may need one from an arm that was not taken.
   */
  private List<List<Object>> values(int[] placeholders) {
    List<List<Object>> values = new ArrayList<>();
    for (int node : placeholders) {
      Object value =
          switch (code.type(node)) {
            case NUMBER -> evaluator.number(node);
            case BOOL, TEXT ->
                code.op(node) == Op.DISPLAY_NAME ? kindValue(node) : evaluator.show(node);
            case ACTOR, PLACE -> {
              Entity entity = evaluator.entity(node);
              yield entity == null ? null : TranslatableLine.Person.of(entity);
            }
            default -> null;
          };
      values.add(evaluator.takeMissed() || value == null ? List.of() : List.of(value));
    }
    return values;
  }

  private Object kindValue(int node) {
    String text = evaluator.text(code.operand(node, 1));
    TextKind.Value value = evaluator.kindOf(node).find(text);
    return value == null
        ? text
        : new TranslatableLine.KindValue(
            evaluator.kindOf(node).name(), value.name(), value.displayName());
  }

  private Template templateOf(int node) {
    if (templates.length == 0) {
      templates = new Template[code.size()];
    }
    Template known = templates[node];
    if (known != null) {
      return known;
    }
    Template made =
        switch (code.op(node)) {
          case WORDS -> Template.words(evaluator.stringAt(node, 0));
          case SHOW, CALL -> new Template(Template.Kind.FILL, node, 0, "", List.of());
          case ALTERNATIVES -> withParts(Template.Kind.ALTERNATIVES, node);
          case SELECT -> withParts(Template.Kind.SELECTION, node);
          default -> withParts(Template.Kind.SEQUENCE, node);
        };
    templates[node] = made;
    return made;
  }

  /** A selection's tests stay in its code, and so its first part is the arm for when none holds. */
  private Template withParts(Template.Kind kind, int node) {
    List<Template> parts = new ArrayList<>(code.operandCount(node));
    for (int i = 0; i < code.operandCount(node); i += kind == Template.Kind.SELECTION ? 2 : 1) {
      parts.add(templateOf(code.operand(node, i)));
    }
    return new Template(kind, node, 0, "", parts);
  }

  @Override
  public void append(String words) {
    draft.append(words);
  }

  @Override
  public boolean appendSlot(int node) {
    if (code.op(node) == Op.SHOW) {
      append(show(code.operand(node, 0)));
      return !evaluator.takeMissed();
    }
    int called = draft.size();
    boolean said = call(node);
    if (said) {
      draft.endCall(called, part, node);
    }
    return said;
  }

  @Override
  public int choose(Template choice) {
    return choice.kind() == Template.Kind.ALTERNATIVES
        ? pickAlternative(choice.slot())
        : selectArm(choice.slot());
  }

  private String show(int value) {
    if (trial.isActive() && code.type(value) == Type.NUMBER) {
      evaluator.number(value);
      return "0";
    }
    String shown = evaluator.show(value);
    return code.type(value) == Type.NUMBER
        ? shown.replace(".", layout.language().point())
        : Markers.replacedIn(shown);
  }

  /** Says a concept in the line's voice. One who is not {@code me} says it to {@code me}. */
  private boolean call(int node) {
    int concept = code.operand(node, 0);
    Entity me = bindings.speaker();
    boolean addressed = code.operandCount(node) > 1;
    SceneGroup group = bindings.group();
    Entity listener = bindings.listener();
    if (!addressed && me == voice && group == null) {
      return sayConcept.test(concept);
    }
    Entity usual = me == voice ? listener : me;
    Entity target = addressed ? evaluator.entity(code.operand(node, 1)) : usual;
    if (evaluator.takeMissed()) {
      return false;
    }
    long stamp = bindings.stamp();
    bindings.recast(voice, target);
    boolean said = sayConcept.test(concept);
    bindings.restore(me, listener, group, stamp);
    return said;
  }

  private int pickAlternative(int node) {
    int key = layout.branches().key(draft.part(part).branch());
    int arm = dice.alternative(key, draft.alternativesTaken(), code.operandCount(node));
    draft.takeAlternative(part, arm, code.operandCount(node));
    return arm;
  }

  private int selectArm(int node) {
    int arm = 0;
    for (int i = 1; arm == 0 && i < code.operandCount(node); i += 2) {
      arm = evaluator.bool(code.operand(node, i)) ? (i + 1) / 2 : 0;
    }
    return evaluator.takeMissed() ? FAILED : arm;
  }
}
