package dev.narc.js;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Question;
import dev.narc.runtime.World;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Lets the game answer queries. */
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

  /** A JavaScript function that replies to a question. */
  @JSFunctor
  public interface Answerer extends JSObject {
    void answer(Question question, JsArray values);
  }
}
