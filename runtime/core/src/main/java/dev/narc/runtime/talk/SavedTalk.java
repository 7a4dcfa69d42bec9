package dev.narc.runtime.talk;

import static dev.narc.runtime.format.BadFile.require;

import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.script.Run;
import dev.narc.runtime.script.Task;
import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.SaveReader;
import dev.narc.runtime.state.SaveWriter;
import dev.narc.runtime.table.Talks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The section of a save that holds the running talk. */
public record SavedTalk(Talker talker) {
  public static final int SECTION = 11;

  public void write(SaveWriter save) {
    Conversation now = talker.conversation;
    if (now == null && !talker.gaze.looking) {
      return;
    }
    Encoder out = save.open(SECTION).flag(talker.gaze.looking).flag(now != null);
    if (now == null) {
      return;
    }
    save.name(talker.state.history().name(now.talk.event()));
    save.name(talker.state.history().name(now.node.event()));
    save.actor(now.actor);
    out.flag(now.together).choice(now.next).natural(now.run == null ? 0 : now.run.serial());
    talker.state.clock().save(talker.gaze, out);
    Task.saveOptional(now.prompt, save);
    if (now.menu != null) {
      out.fixed(now.menu.luck, 8).fixed(now.menu.digest(), 4);
      for (List<Menu.Offer> pick : now.menu.offers) {
        pick.forEach(offer -> out.natural(offer.pool()).natural(offer.position()));
      }
    }
  }

  public void read(SaveReader save) {
    Decoder in = save.open(SECTION);
    talker.gaze.looking = in.flag();
    if (!in.flag()) {
      return;
    }
    Talks.Talk talk = Talks.in(talker.layout).talkOf(talker.state.history().find(save.name()));
    String name = save.name();
    Talks.Node node = talk == null ? null : nodeOf(talk, talker.state.history().find(name));
    Entity actor = save.someActor();
    boolean together = in.flag();
    Conversation.Next next = in.choice(Conversation.Next.values());
    Run run = talker.booking.runs().get(in.natural(Clock.END));
    talker.state.clock().restore(talker.gaze, false, in);
    Task.Prompt prompt = Task.restorePrompt(save);
    if (talk == null || node == null) {
      save.lose("the node `" + name + "` is gone, so its talk was ended");
      talker.farewell(actor, talker.state.history().event(name), run, prompt);
      return;
    }
    Conversation now = new Conversation(talk, node, actor, together);
    now.next = next;
    now.run = run;
    talker.resume(now);
    if (prompt != null) {
      readMenu(now, prompt, in);
    }
  }

  private static Talks.@Nullable Node nodeOf(Talks.Talk talk, int event) {
    for (Talks.Node node : talk.nodes()) {
      if (node.event() == event) {
        return node;
      }
    }
    return null;
  }

  /** If the node's fragments have been edited, they are offered anew. */
  private void readMenu(Conversation now, Task.Prompt prompt, Decoder in) {
    Menu menu = new Menu(talker.layout, now.node, in.fixed(8));
    require(now.run == null, "talk");
    if ((int) in.fixed(4) != menu.digest()) {
      talker.booking.withdraw(prompt);
      now.next = Conversation.Next.OFFER;
      return;
    }
    for (List<Spoken> words : prompt.picks()) {
      List<Menu.Offer> pick = new ArrayList<>();
      while (pick.size() < words.size()) {
        int pool = in.index(menu.pools.size());
        pick.add(new Menu.Offer(pool, in.index(menu.pools.get(pool).fragments().size())));
      }
      menu.offers.add(pick);
    }
    now.menu = menu;
    now.prompt = prompt;
  }
}
