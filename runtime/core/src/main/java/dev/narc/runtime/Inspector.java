package dev.narc.runtime;

import dev.narc.runtime.assembly.SaveFile;
import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.choose.SpokenPart;
import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.script.ListedReply;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.languages.PackFile;
import dev.narc.runtime.recording.Recorder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one way for narc's own tools to see inside a world, and to do the few things that the REPL
 * can and a game cannot. It is not for games, may change at any time, and is left out of the shrunk
 * jars.
 */
@SuppressWarnings("exports") // What it hands out is internal.
public final class Inspector {
  private final World world;

  public Inspector(World world) {
    this.world = world;
  }

  public static Tables tablesOf(Layout layout) {
    return new Tables(layout);
  }

  /** Returns the world with which a recording starts, as {@link SaveFile#resume} makes it. */
  public static World resume(Layout layout, byte[] save, boolean sameSource) {
    return new World(new Tables(layout), SaveFile.resume(layout, save, sameSource));
  }

  public static LanguagePack packOf(PackFile pack) {
    return new LanguagePack(pack);
  }

  /** Returns an exchange that is about an actor who has been removed. */
  public Exchange aboutDeparted(String exchange) {
    return new Exchange(world, exchange, new Actor(world, Entity.departed("", "")));
  }

  /** Returns an actor by its folded name, and makes none, so that an answer may call it. */
  public @Nullable Actor actor(String name) {
    Entity actor = world.state.cast().actor(name);
    return actor == null ? null : world.actorFor(actor);
  }

  /** Returns a point by its name, which need not exist. */
  public Point point(String name) {
    return new Point(world, name);
  }

  /** Returns a route by its name, which need not exist. */
  public Route route(String name) {
    return new Route(world, name);
  }

  /** Returns what an event is about, as a recording has it. A problem has no such thing. */
  public static String gistOf(Event event) {
    return Recorder.gist(event.task(), event.isStart());
  }

  /** Returns a line's text in the language of the source. */
  public static String sourceTextOf(Line line) {
    return line.spoken.text();
  }

  /** Has a trace told of the world's decisions, until it is reloaded. */
  public void setTrace(Trace trace) {
    parts().lineChooser().setTrace(trace);
  }

  /** Returns the world's insides, which are for reading, and good until it is reloaded. */
  public WorldParts parts() {
    return world.parts;
  }

  /** Returns the {@linkplain WorkMeter work} done since the world was made or reloaded. */
  public long work() {
    return world.state.work().total();
  }

  /** Returns what {@link World#poll} would, but runs nothing, so that a trace may call it. */
  public @Nullable Event takeEvent() {
    return world.takeEvent();
  }

  /** Returns an evaluator, with no role filled, for code that was compiled against the tables. */
  public Evaluator evaluator(Code fragment) {
    parts().evaluator().bindings().assign(null, null);
    return parts().evaluator().forFragment(fragment);
  }

  /** Runs an action of code that was compiled against the tables, and then all that is due. */
  public void act(Code fragment, int node) {
    parts().scheduler().beginRequest();
    parts().scheduler().act(evaluator(fragment), node);
  }

  /** Starts the dice again, as a new world with that seed would. */
  public void reseed(long seed) {
    world.state.dice().reseed(seed);
  }

  public void forgetAnswers() {
    world.answerers.clear();
  }

  /** Puts these packs in place of all others. The language must then be set. */
  public void replaceLanguages(List<PackFile> packs) {
    world.translator = null;
    packs.forEach(pack -> world.addLanguage(new LanguagePack(pack)));
  }

  /** Gives each line that a game was timing its usual length, from now on. */
  public void timeOpenLines() {
    parts().scheduler().timeOpenLines();
  }

  /** Has actors arrive only on the very spot, for a tool that walks them exactly there. */
  public void expectExactArrivals() {
    parts().addOns().presence().expectExactArrivals();
  }

  /** Returns what {@link Actor#audioFiles} does, for a binding whose lines are plain data. */
  public static List<String> audioFiles(Actor speaker, List<SpokenPart> parts) {
    return speaker.audioFilesOf(parts);
  }

  public static Entity entityOf(Holder holder) {
    return holder.entity;
  }

  /** Returns the branch that a peek found, which is negative for a menu. */
  public static int branchOf(Peek peek) {
    return peek.branch;
  }

  public static ListedReply listed(Reply reply) {
    return reply.listed;
  }
}
