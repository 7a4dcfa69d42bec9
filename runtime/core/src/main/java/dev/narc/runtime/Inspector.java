package dev.narc.runtime;

import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.script.ListedReply;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.languages.PackFile;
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
