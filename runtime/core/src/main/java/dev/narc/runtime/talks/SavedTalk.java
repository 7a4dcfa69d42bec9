package dev.narc.runtime.talks;

import static dev.narc.runtime.core.format.BadFile.require;

import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.script.EngineTask;
import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.state.SaveWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The section of a save that holds the running talk. */
public record SavedTalk(TalksAddOn talks) {
  public static final int SECTION = 11;

  public void write(SaveWriter save) {
    RunningTalk now = talks.running;
    if (now == null && !talks.eyeContact.looking) {
      return;
    }
    Encoder out = save.open(SECTION).flag(talks.eyeContact.looking).flag(now != null);
    if (now == null) {
      return;
    }
    save.name(talks.state.history().name(now.talk.event()));
    save.name(talks.state.history().name(now.node.event()));
    save.actor(now.actor);
    out.flag(now.together).choice(now.next).natural(now.run == null ? 0 : now.run.serial());
    talks.state.clock().save(talks.eyeContact, out);
    EngineTask.saveOptional(now.prompt, save);
    if (now.menu != null) {
      out.fixed(now.menu.luck, 8).fixed(now.menu.digest(), 4);
      for (List<PickMenu.Offer> pick : now.menu.offers) {
        pick.forEach(offer -> out.natural(offer.pool()).natural(offer.position()));
      }
    }
  }

  public void read(SaveReader save) {
    Decoder in = save.open(SECTION);
    talks.eyeContact.looking = in.flag();
    if (!in.flag()) {
      return;
    }
    TalkTable.Talk talk =
        TalkTable.in(talks.layout).talkOf(talks.state.history().find(save.name()));
    String name = save.name();
    TalkTable.Node node = talk == null ? null : nodeOf(talk, talks.state.history().find(name));
    Entity actor = save.someActor();
    boolean together = in.flag();
    RunningTalk.Next next = in.choice(RunningTalk.Next.values());
    ScriptRun run = talks.scriptControl.runs().get(in.natural(Clock.END));
    talks.state.clock().restore(talks.eyeContact, false, in);
    EngineTask.Prompt prompt = EngineTask.restorePrompt(save);
    if (talk == null || node == null) {
      save.lose("the node `" + name + "` is gone, so its talk was ended");
      talks.farewell(actor, talks.state.history().event(name), run, prompt);
      return;
    }
    RunningTalk now = new RunningTalk(talk, node, actor, together);
    now.next = next;
    now.run = run;
    talks.resume(now);
    if (prompt != null) {
      readMenu(now, prompt, in);
    }
  }

  private static TalkTable.@Nullable Node nodeOf(TalkTable.Talk talk, int event) {
    for (TalkTable.Node node : talk.nodes()) {
      if (node.event() == event) {
        return node;
      }
    }
    return null;
  }

  /** If the node's fragments have been edited, they are offered anew. */
  private void readMenu(RunningTalk now, EngineTask.Prompt prompt, Decoder in) {
    PickMenu menu = new PickMenu(talks.layout, now.node, in.fixed(8));
    require(now.run == null, "talk");
    if ((int) in.fixed(4) != menu.digest()) {
      talks.scriptControl.withdraw(prompt);
      now.next = RunningTalk.Next.OFFER;
      return;
    }
    for (List<SpokenLine> words : prompt.picks()) {
      List<PickMenu.Offer> pick = new ArrayList<>();
      while (pick.size() < words.size()) {
        int pool = in.index(menu.pools.size());
        pick.add(new PickMenu.Offer(pool, in.index(menu.pools.get(pool).fragments().size())));
      }
      menu.offers.add(pick);
    }
    now.menu = menu;
    now.prompt = prompt;
  }
}
