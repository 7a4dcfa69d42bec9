package dev.narc.driver;

import dev.narc.runtime.Actor;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.table.Declarations.Query;
import dev.narc.runtime.core.table.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The answers that have been given to queries, which outlast a load and a reload. */
final class QueryAnswers {
  /** A value of a type. An actor is held by name. */
  private record Answer(Type type, double number, String text) {}

  private final Map<String, Answer> answers = new HashMap<>();

  /** Answers a query with what a value is now, whatever its arguments. */
  void give(WorldView view, Command.Answer command) {
    int node = command.value().node();
    Evaluator evaluator = view.inspector.evaluator(command.value().code());
    Type type = command.value().code().type(node);
    Object reference = type.isNumeric() ? null : evaluator.reference(node);
    String text =
        reference instanceof Entity actor ? actor.name() : Objects.toString(reference, "");
    Query query = view.layout().names().queries().get(command.query());
    answers.put(
        query.name(), new Answer(type, type.isNumeric() ? evaluator.number(node) : 0, text));
    connect(view, query);
    view.world.answersChanged();
  }

  /** Gives a world each answer that is still of its query's type. */
  void connectAll(WorldView view) {
    view.layout().names().queries().forEach(query -> connect(view, query));
  }

  private void connect(WorldView view, Query query) {
    Answer answer = answers.get(query.name());
    if (answer == null || answer.type != query.result()) {
      return;
    }
    Entity entity = view.cast().actor(answer.text);
    Actor actor = view.actorOrNobody(entity);
    view.world.answer(
        query.name(),
        switch (answer.type) {
          case NUMBER -> question -> question.reply(answer.number);
          case BOOL -> question -> question.reply(answer.number != 0);
          case TEXT -> question -> question.reply(answer.text);
          case ACTOR, PLACE, SPEECH, ACTION ->
              question -> question.reply(Entity.present(entity) == null ? null : actor);
        });
  }
}
