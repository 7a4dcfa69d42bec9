package dev.narc.bridge;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Arguments;
import dev.narc.runtime.Concept;
import dev.narc.runtime.Event;
import dev.narc.runtime.Line;
import dev.narc.runtime.Question;
import dev.narc.runtime.Signal;
import org.teavm.interop.Address;
import org.teavm.interop.Export;
import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;

/** Lines, signals, peeks, events, menus and queries. */
final class SpeechCalls {
  /** The game's answer to a query returned a failure. */
  static final class AnswerFailed extends RuntimeException {
    AnswerFailed(String query) {
      super("the answer to `" + query + "` failed");
    }
  }

  private SpeechCalls() {}

  @Export(name = "java_say")
  static Address say(long speaker, long concept, long listener) {
    Actor me = Handles.actor(speaker);
    Concept asked = Handles.get(concept, Concept.class, "a concept");
    Line line = Handles.session(speaker).world.say(me, asked, Handles.actorOrNobody(listener));
    return line == null ? Results.none() : Results.sharedLine(line);
  }

  @Export(name = "java_peek_concept")
  static Address peekConcept(long speaker, long concept, long listener) {
    Actor me = Handles.actor(speaker);
    Concept asked = Handles.get(concept, Concept.class, "a concept");
    return Results.sharedPeek(
        Handles.session(speaker).world.peek(me, asked, Handles.actorOrNobody(listener)));
  }

  @Export(name = "java_raise")
  static void raise(long handle, long actor, long target, Address arguments, long count) {
    signal(handle, arguments, count).raiseOn(Handles.actor(actor), Handles.actorOrNobody(target));
  }

  @Export(name = "java_peek_signal")
  static Address peekSignal(long handle, long actor, long target, Address arguments, long count) {
    return Results.sharedPeek(
        signal(handle, arguments, count).peek(Handles.actor(actor), Handles.actorOrNobody(target)));
  }

  private static Signal signal(long handle, Address arguments, long count) {
    Signal signal = Handles.get(handle, Signal.class, "a signal");
    for (int i = 0; i < Inputs.count(arguments, count); i++) {
      signal = with(signal, Inputs.text(parameterAt(arguments, i)), valueAt(arguments, i));
    }
    return signal;
  }

  private static Signal with(Signal signal, String parameter, Value value) {
    return switch (value.type) {
      case Value.NUMBER -> signal.with(parameter, value.number);
      case Value.BOOL -> signal.with(parameter, Value.bool(value));
      case Value.TEXT -> signal.with(parameter, Value.text(value));
      case Value.ACTOR -> signal.with(parameter, Value.actor(value));
      default -> throw Value.unknownType();
    };
  }

  @Export(name = "java_poll")
  static Address poll(long world) {
    Event event = Handles.world(world).poll();
    return event == null ? Results.none() : EventResults.event(Handles.session(world), event);
  }

  @Export(name = "java_retell")
  static Address retell(long handle) {
    Event event = Handles.get(handle, Event.class, "an event");
    return EventResults.event(Handles.session(handle), event);
  }

  @Export(name = "java_finish")
  static void finish(long world, long ticket) {
    Handles.world(world).finish(ticket);
  }

  @Export(name = "java_choose")
  static boolean choose(long world, long ticket, int position) {
    return Handles.world(world).choose(ticket, position);
  }

  @Export(name = "java_dismiss")
  static void dismiss(long world, long ticket) {
    Handles.world(world).dismiss(ticket);
  }

  @Export(name = "java_set_engine_timing")
  static void setEngineTiming(long world, boolean byEngine) {
    Handles.world(world).setEngineTiming(byEngine);
  }

  /** Fills in a value that has its type. */
  @Export(name = "java_get_argument")
  static void getArgument(long handle, int position, Value value) {
    Arguments arguments = Handles.get(handle, Arguments.class, "an event or a question");
    switch (value.type) {
      case Value.NUMBER -> value.number = arguments.number(position);
      case Value.BOOL -> value.flag = arguments.bool(position) ? 1 : 0;
      case Value.TEXT -> value.text = Results.text(arguments.text(position));
      case Value.ACTOR -> value.actor = Handles.session(handle).handleOf(arguments.actor(position));
      default -> throw Value.unknownType();
    }
  }

  @Export(name = "java_get_arguments")
  static Address getArguments(long handle) {
    Arguments arguments = Handles.get(handle, Arguments.class, "an event or a question");
    return Results.values(Handles.session(handle), arguments);
  }

  /** The two pointers come as numbers, which the collector will not take for references. */
  @Export(name = "java_answer")
  static void answer(long world, Address name, long answerer, long user) {
    Inputs.present(Address.fromLong(answerer));
    String query = Inputs.text(name);
    OwnedHandles session = Handles.session(world);
    Handles.world(world)
        .answer(
            query,
            question -> {
              long handle = session.newHandle(question);
              session.answering = true;
              boolean answered = callAnswerer(answerer, user, handle);
              session.answering = false;
              session.release(Handles.entry(handle));
              if (!answered) {
                throw new AnswerFailed(query);
              }
            });
  }

  @Export(name = "java_reply")
  static void reply(long handle, Value value) {
    Question question = Handles.get(handle, Question.class, "a question");
    switch (value.type) {
      case Value.NUMBER -> question.reply(value.number);
      case Value.BOOL -> question.reply(Value.bool(value));
      case Value.TEXT -> question.reply(Value.text(value));
      case Value.ACTOR -> question.reply(Value.actor(value));
      default -> throw Value.unknownType();
    }
  }

  @Import(name = "call_answerer")
  private static native boolean callAnswerer(long answerer, long user, long question);

  @Unmanaged
  @Import(name = "parameter_at")
  private static native Address parameterAt(Address arguments, int position);

  @Unmanaged
  @Import(name = "value_at")
  private static native Value valueAt(Address arguments, int position);
}
