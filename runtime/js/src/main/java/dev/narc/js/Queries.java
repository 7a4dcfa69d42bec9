package dev.narc.js;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Question;
import dev.narc.runtime.World;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Lets the game answer queries, and questions of hearing and reach. */
public final class Queries {
  private Queries() {}

  @JSExport
  public static void answer(World world, String query, Answerer answerer) {
    world.answer(query, question -> answerer.answer(question, JsArray.valuesOf(question)));
  }

  @JSExport
  public static void replyNumber(Question question, double value) {
    question.reply(value);
  }

  @JSExport
  public static void replyBool(Question question, boolean value) {
    question.reply(value);
  }

  @JSExport
  public static void replyText(Question question, String value) {
    question.reply(value);
  }

  @JSExport
  public static void replyActor(Question question, @Nullable Actor value) {
    question.reply(value);
  }

  @JSExport
  public static void setCanHear(World world, SpatialAnswerer answerer) {
    world.setCanHear(
        (listener, speaker) -> {
          JsArray question = new JsArray();
          question.push(listener);
          question.push(speaker);
          return answerer.answer(question);
        });
  }

  @JSExport
  public static void unsetCanHear(World world) {
    world.setCanHear(null);
  }

  @JSExport
  public static void setCanReach(World world, SpatialAnswerer answerer) {
    world.setCanReach(
        (actor, destination) -> {
          JsArray question = new JsArray();
          question.push(actor);
          question.push(destination.name());
          question.push(destination.x());
          question.push(destination.y());
          if (destination.hasHeight()) {
            question.push(destination.height());
          }
          return answerer.answer(question);
        });
  }

  @JSExport
  public static void unsetCanReach(World world) {
    world.setCanReach(null);
  }

  @JSExport
  public static void answersChanged(World world) {
    world.answersChanged();
  }

  /** A JavaScript function that says yes or no to the parts of a question. */
  @JSFunctor
  public interface SpatialAnswerer extends JSObject {
    boolean answer(JsArray question);
  }

  /** A JavaScript function that replies to a question. */
  @JSFunctor
  public interface Answerer extends JSObject {
    void answer(Question question, JsArray values);
  }
}
