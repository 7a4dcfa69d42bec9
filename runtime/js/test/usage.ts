// tsc checks this against the package's types. It is never run.
import { Actor, LanguagePack, LoadError, Tables, World } from "narc-runtime";
import type { Holder, Line, Peek, Reply, Value, WorldEvent } from "narc-runtime";

declare const bytes: Uint8Array;
declare function show(...values: Value[]): void;

const world = World.restore(Tables.load(bytes), World.create(Tables.load(bytes), 1n).save());
const finn = world.createActor("Finn");
const holders: Holder[] = [world, finn, world.createPlace("quay")];
holders.forEach((holder) => holder.tag("wet", 500));
finn.displayName = "Old Finn";
world.addLanguage(LanguagePack.load(bytes));
world.answer("can_see", ([who, far]: [Actor | null, number]) => who === finn && far < 5);
world.raise("docked", finn, { target: world.player, args: { boat: "Gull", late: true } });
world.setCanHear((listener, speaker) => listener === finn || speaker === finn);
world.setCanReach((actor, { name, height }) => actor === finn && (height ?? 0) < name.length);
world.createPoint("well-1", "well", 0, 0, 3).placeSlot("drawer", 0, 1, 0);

export const download = new Blob([world.save()]);

const line: Line | null = world.say(finn, "bye");
show(line?.text ?? "");

const news: Peek | null = world.peekSignal("docked", finn, { target: world.player });
show(news?.isNew ?? world.peek(finn, "bye")?.id ?? "");
const isOpen = (reply: Reply) => reply.isAvailable && !reply.wasChosen;

for (const { name, about } of world.controls.exchangesWith(finn)) {
  world.startExchange(name, world.player, finn, about);
}

function handle(event: WorldEvent): void {
  switch (event.kind) {
    case "problem":
      return show(event.message);
    case "line-started":
      return show(event.actor.displayName, event.line.text);
    case "action":
      show(...event.args);
      return world.finish(event.ticket);
    case "go-to":
      return event.actor.moveTo(event.x, event.y, event.height);
    case "picks-offered":
      return world.controls.pick(event.picks.map((pick) => pick.length - 1));
    case "menu-offered":
      // @ts-expect-error A menu may have no deadline.
      show(event.deadline - world.now);
      show(event.lastLine?.text ?? "");
      return show(world.choose(event.ticket, event.replies.findIndex(isOpen)));
    case "menu-closed":
      return world.dismiss(event.ticket);
    case "stop":
      // @ts-expect-error Only some kinds have a line.
      return show(event.line);
  }
}
[...world.events()].forEach(handle);

export const isNewer = (error: unknown) => error instanceof LoadError && error.reason === "newer";

// @ts-expect-error There is no such outcome.
world.controls.reply("maybe");
// @ts-expect-error An actor is not a place.
finn.putIn(finn);
// @ts-expect-error An answer cannot wait.
world.answer("can_see", async () => true);
// @ts-expect-error An answer about hearing is yes or no.
world.setCanHear((listener) => listener.name);
// @ts-expect-error Time moves only by advance.
world.now = 5;
// @ts-expect-error Actors come from a world.
new Actor();
