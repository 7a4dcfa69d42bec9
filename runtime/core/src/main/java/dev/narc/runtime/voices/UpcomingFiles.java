package dev.narc.runtime.voices;

import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.Roles;
import dev.narc.runtime.core.table.Script;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lists the audio files that running scripts could still need, nearest first. It takes every way
 * on, a line at a time, and judges no condition, since the facts may change before a line is
 * reached.
 */
public final class UpcomingFiles {
  /** The most files that are listed. */
  static final int MOST_FILES = 1000;

  /**
   * The most steps and lines that are looked at, which bounds the work where few lines have files.
   */
  static final int MOST_VISITS = 100_000;

  /** The voice of an actor who is not known yet. */
  private static final int ANY = -2;

  /**
   * A step that a script could come to, with the voices of its roles. After a {@code go}, its
   * arguments are not known.
   */
  private record Place(
      Script script, int step, int me, int you, @Nullable ArgumentValues arguments) {}

  private final Layout layout;
  private final Code code;
  private final State state;
  private final VoiceTable table;
  private final Set<String> found = new LinkedHashSet<>();
  private final Queue<Place> waiting = new ArrayDeque<>();

  /** Each concept and signal that has been entered, with the voices that it was entered for. */
  private final Set<String> entered = new HashSet<>();

  private int visits;

  private UpcomingFiles(Layout layout, State state) {
    this.layout = layout;
    this.code = layout.code();
    this.state = state;
    this.table = VoiceTable.in(layout);
  }

  public static List<String> of(Layout layout, State state, List<ScriptRun> runs) {
    UpcomingFiles files = new UpcomingFiles(layout, state);
    for (ScriptRun run : runs) {
      files.start(run);
    }
    while (!files.waiting.isEmpty() && !files.isFull()) {
      files.visit(files.waiting.remove());
    }
    return List.copyOf(new ArrayList<>(files.found));
  }

  private boolean isFull() {
    return found.size() >= MOST_FILES || visits >= MOST_VISITS;
  }

  private void start(ScriptRun run) {
    Entity speaker = run.speaker();
    SpokenLine settled = run.line();
    int me = voiceOf(run.me());
    int you = voiceOf(run.raised().target());
    if (speaker != null && settled != null) {
      for (String name :
          new SpokenFiles(layout, state)
              .of(settled.parts(), table.folders.voiceOf(speaker, state.tags()))) {
        add(name);
      }
      addPreface(voiceOf(speaker));
    }
    if (run.script().branch() < 0) {
      enter(run.raised().signal(), me, you, run.raised().arguments());
    } else {
      waiting.add(
          new Place(
              run.script(),
              run.position() + (settled == null ? 0 : 1),
              me,
              you,
              run.raised().arguments()));
    }
  }

  private void visit(Place place) {
    int me = place.me;
    List<Script.Step> steps = place.script.steps();
    for (int at = place.step; at < steps.size(); at++) {
      visits++;
      Script.Step step = steps.get(at);
      if (step.kind() == Script.Kind.AS) {
        me = voiceOf(step.node(), me, place);
      } else if (step.pool() >= 0) {
        int speaker = voiceOf(step.node(), me, place);
        addPool(step.pool(), speaker);
        addPreface(speaker);
        waiting.add(new Place(place.script, at + 1, me, place.you, place.arguments));
        return;
      }
    }
    if (place.script.destination() >= 0) {
      int signal = code.operand(place.script.destination(), 0);
      if (layout.isSignal(signal) && entered.add(signal + " " + me + " " + place.you)) {
        enter(signal, me, place.you, null);
      }
    } else if (place.script.followUps() >= 0) {
      enter(place.script.followUps(), me, place.you, place.arguments);
    }
  }

  private void enter(int contest, int me, int you, @Nullable ArgumentValues arguments) {
    // A save can bring a signal that the tables lack.
    if (contest < layout.scripts().contests()) {
      for (int branch : layout.entrants(contest)) {
        visits++;
        waiting.add(new Place(layout.scripts().of(branch), 0, me, you, arguments));
      }
    }
  }

  /** Adds the concept {@code resume}, which may come before any line that is broken off. */
  private void addPreface(int voice) {
    int resume = state.history().find("resume");
    if (resume >= 0 && resume < layout.names().concepts()) {
      addConcept(resume, voice);
    }
  }

  private void addConcept(int concept, int voice) {
    if (entered.add(concept + " " + voice)) {
      for (int branch : layout.entrants(concept)) {
        addPool(branch, voice);
      }
    }
  }

  private void addPool(int branch, int voice) {
    int first = layout.branches().firstLine(branch);
    for (int line = first;
        line < first + layout.branches().lineCount(branch) && !isFull();
        line++) {
      visits++;
      VoiceTable.Files files = table.of(line);
      List<Integer> voices =
          voice == ANY
              ? files.voices()
              : files.voices().contains(voice) ? List.of(voice) : List.of();
      for (int each : voices) {
        for (String suffix : files.suffixes()) {
          add(
              VoiceFolders.path(
                  table.folders.folders().get(each), layout.lineId(branch, line) + suffix));
        }
      }
      if (!voices.isEmpty() && layout.lines().template(line) >= 0) {
        addCalls(layout.lines().template(line), voice);
      }
    }
  }

  private void addCalls(int node, int voice) {
    visits++;
    if (code.op(node) == Op.CALL) {
      addConcept(code.operand(node, 0), voice);
    }
    for (int i = 0; i < code.operandCount(node) && !isFull(); i++) {
      if (code.isNode(node, i) && code.type(code.operand(node, i)) == Type.SPEECH) {
        addCalls(code.operand(node, i), voice);
      }
    }
  }

  private void add(String name) {
    if (found.size() < MOST_FILES) {
      found.add(name);
    }
  }

  /** Returns the voice of the actor that a node gives. */
  private int voiceOf(int node, int me, Place place) {
    return switch (code.op(node)) {
      case ME -> me;
      case YOU -> place.you;
      case ACTOR -> voiceOf(state.cast().actor(code.strings().get(code.operand(node, 0))));
      case THEM -> voiceOf(Roles.THEM_ARGUMENT.name(), place.arguments);
      case PARAMETER -> voiceOf(code.strings().get(code.operand(node, 1)), place.arguments);
      default -> ANY;
    };
  }

  private int voiceOf(String parameter, @Nullable ArgumentValues arguments) {
    return arguments == null
        ? ANY
        : voiceOf(arguments.actor(arguments.find(parameter, Type.ACTOR)));
  }

  private int voiceOf(@Nullable Entity actor) {
    if (actor == null) {
      return VoiceFolders.NONE;
    }
    return table.folders.canChange() && !actor.isDeclared()
        ? ANY
        : table.folders.voiceOf(actor, state.tags());
  }
}
