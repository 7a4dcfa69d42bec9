/** A value of a variable, an argument or an answer. Null is nobody. */
export type Value = number | boolean | string | Actor | null;

/** How an exchange is taken. */
export type Outcome = "accepted" | "neutral" | "rejected";

/** Whom a signal is aimed at, and its arguments by name. */
export interface SignalOptions {
  target?: Actor | null;
  args?: Readonly<Record<string, Value>>;
}

/** Where an actor would be sent. */
export interface Destination {
  /** The point, the route or the actor that it is at, in lower case. */
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly height: number | undefined;
}

/** `Uint8Array<ArrayBuffer>`, which a Blob takes, in a form that TypeScript before 5.7 can read. */
type Bytes = ReturnType<Uint8Array["slice"]>;

/** A compiled project. It never changes, so worlds can share it. */
export class Tables {
  #private;
  private constructor();
  /** Reads a `.narc` file. The array is not kept. @throws {LoadError} */
  static load(bytes: Uint8Array): Tables;
  /** Returns where a line was written, such as `bye.txt:7`. It is empty for stripped tables. */
  sourceOf(lineId: string): string;
}

/** A translation of a project. It never changes, so worlds can share it. */
export class LanguagePack {
  #private;
  private constructor();
  /** Reads a file that `narc compile --lang` wrote. The array is not kept. @throws {LoadError} */
  static load(bytes: Uint8Array): LanguagePack;
  /** Such as `pt-BR`. */
  readonly language: string;
}

/**
 * What actors, places and the world share. An actor holds the variables named `actor.…`, and the
 * world all the others. A name that the tables lack, or a variable of another type, gives a
 * `problem` event: a write does nothing, and a read gives 0, false, empty text or null.
 */
declare abstract class Holder {
  #private;
  /** Adds a tag for so many milliseconds, or else for as long as it is declared to last. */
  tag(tag: string, millis?: number): void;
  untag(tag: string): void;
  /** Whether this holder itself carries the tag. */
  hasTag(tag: string): boolean;
  /** A number is clamped to the variable's range, and must not be NaN. */
  set(variable: string, value: Value): void;
  /** Returns a variable to its declared value. */
  unset(variable: string): void;
  /** Whether a variable has been written, and has not expired or been unset since. */
  isSet(variable: string): boolean;
  getNumber(variable: string): number;
  getBool(variable: string): boolean;
  getText(variable: string): string;
  /** Returns null for nobody, and for one who has been removed. */
  getActor(variable: string): Actor | null;
}
export type { Holder };

/** All that changes. The same tables, seed and calls give the same lines on every platform. */
export class World extends Holder {
  private constructor();
  /** Makes a world at time 0. The seed is a safe integer, or the lowest 64 bits of a bigint. */
  static create(tables: Tables, seed: number | bigint): World;
  /** Answers and languages are not saved, so give them again. @throws {LoadError} */
  static restore(tables: Tables, save: Uint8Array): World;

  readonly player: Actor;
  readonly controls: Controls;
  /** The milliseconds of game time since the world was made. */
  readonly now: number;

  /** Returns the whole world, with the events that have not been read, and changes nothing. */
  save(): Bytes;
  /** Goes on with other tables. Actors, places, tickets, languages and answers stay good. */
  reload(tables: Tables): void;
  /** Adds a translation, in place of any other for its language. */
  addLanguage(pack: LanguagePack): void;
  /** Speaks a language such as `fr-CA`. Returns false, and speaks the source, if no pack serves. */
  setLanguage(code: string): boolean;

  /** Records all that the game tells this world from now on, for `narc replay`. */
  startRecording(): void;
  /** Hands over what has been recorded since the last time, to be appended to a file. */
  takeRecording(): Bytes;
  /** Says whether the reasons for each choice are kept, which is slower and asks more queries. */
  setExplaining(explaining: boolean): void;
  /** Returns the latest choice as lines of text for a debug overlay, or empty text. */
  lastChoice(): string;

  /** Returns the actor of that name, which is made unless the world already has it. */
  createActor(name: string): Actor;
  /** Returns the place of that name, which is made unless the world already has it. */
  createPlace(name: string): Place;
  /** Places a point of a kind declared with `@point`. It replaces one of that name that differs. */
  createPoint(name: string, kind: string, x: number, y: number, height?: number): Point;
  /** Lays a route through waypoints, given as x and y in turn. If its ends meet, it is a round. */
  createRoute(name: string, coordinates: readonly number[]): Route;
  /** Lays a route through waypoints, given as x, y and height in turn. */
  createRouteWithHeights(name: string, coordinates: readonly number[]): Route;

  /**
   * Says who answers a `@query`. The answerer may be asked any number of times, must answer at once,
   * and must not change the world. Whatever it throws comes out of the call that asked.
   */
  answer<Args extends Value[] = Value[]>(query: string, answerer: (args: Args) => Value): void;
  /**
   * Says who answers whether an actor can hear another who is near enough, under the rules of
   * {@link answer}, or with null that nobody does. It is asked again when either moves.
   */
  setCanHear(answerer: ((listener: Actor, speaker: Actor) => boolean) | null): void;
  /** Says who answers whether an actor can get to a slot, a waypoint or another actor. */
  setCanReach(answerer: ((actor: Actor, destination: Destination) => boolean) | null): void;
  /** Says that an answer has changed with nobody moving, as when a door opens. */
  answersChanged(): void;
  /** Returns a line, or null if there is nothing to say. It makes no event. */
  say(speaker: Actor, concept: string, listener?: Actor | null): Line | null;
  /** Raises a signal on an actor. It is answered before this returns, and its events wait. */
  raise(signal: string, actor: Actor, options?: SignalOptions): void;
  /** Returns what `say` would give, or null for nothing. It changes nothing. */
  peek(speaker: Actor, concept: string, listener?: Actor | null): Peek | null;
  /** Returns what `raise` would choose, or null. It changes nothing, and follows no `go`. */
  peekSignal(signal: string, actor: Actor, options?: SignalOptions): Peek | null;
  /**
   * Answers a `menu-offered` with the position of a reply, counted from 0. Returns false if the
   * ticket is stale, since a click can race a deadline.
   * @throws {RangeError} if the menu stands, and has no reply there that can be chosen
   */
  choose(ticket: number, position: number): boolean;
  /** Closes a menu with no answer, which ends its script as a cut does. A stale ticket is ignored. */
  dismiss(ticket: number): void;
  /** Starts an exchange, whatever the initiator wants. Returns false if it cannot be played. */
  startExchange(exchange: string, initiator: Actor, target: Actor, about?: Actor | null): boolean;

  /** Moves game time on by whole milliseconds. One long step equals many short ones. */
  advance(millis: number): void;
  /** Passes time in which nobody acts, at a cost that does not grow with it. */
  skip(millis: number): void;
  /** With true, each line that starts from now on lasts until it is finished. */
  setEngineTiming(byEngine: boolean): void;
  /** Says that a line or an action is done. A ticket that is stale or unknown is ignored. */
  finish(ticket: number): void;
  /**
   * Returns the audio files that running scripts could still need, nearest first and at most 1,000.
   * With the ticket of a line, a menu or a waiting action, they are those of its script alone.
   */
  upcomingAudioFiles(ticket?: number): string[];
  /** Returns the oldest event that has not been read, with problems first, or null. */
  poll(): WorldEvent | null;
  /** Polls until there is nothing left. Any call may be made inside the loop. */
  events(): IterableIterator<WorldEvent>;
}

/** A character. One actor is always the same object, so it can be the key of a Map. */
export class Actor extends Holder {
  private constructor();
  /** In lower case. The actor always carries it as a tag. */
  readonly name: string;
  /** The name that lines show. It is translated unless the game has set it. */
  displayName: string;

  putIn(place: Place | null): void;
  /** Gives the actor a position in metres. A height counts only against others that have one. */
  moveTo(x: number, y: number, height?: number): void;
  /** Says whether scenes start when this actor is in hearing. A listener goes to no point or route. */
  setListener(listener: boolean): void;
  /** Says whether the game has the actor doing something else. One who is not goes to points. */
  setBusy(busy: boolean): void;
  /** Cuts the actor's line and keeps it out of scripts, or lets it speak again. */
  setMuted(muted: boolean): void;
  /**
   * Returns the audio files to play in turn when the actor says a line, without their ending:
   * `mara/knock-2~0`. If the actor has no voice there are none, and a problem says why.
   */
  audioFiles(line: Pick<Line, "parts">): string[];
  /** Writes a network such as `trust` or `trust.belief`. The value is clamped. */
  setFeeling(network: string, other: Actor, value: number): void;
  getFeeling(network: string, other: Actor): number;
  /** Starts a relation, for as long as it is declared to last. */
  relate(relation: string, other: Actor): void;
  unrelate(relation: string, other: Actor): void;
  isRelated(relation: string, other: Actor): boolean;
  /** Has the actor like a tag with 1, dislike it with -1, or neither with 0. */
  setOpinion(tag: string, opinion: number): void;
  /** Ends the scripts that need the actor. Only its names may be read afterwards. */
  remove(): void;
}

/** Somewhere that actors can be. Its tags, and its own name, hold for everyone inside. */
export class Place extends Holder {
  #private;
  private constructor();
  readonly name: string;
  putIn(outer: Place | null): void;
  /** What was in it is in the next place out. */
  remove(): void;
}

/** A spot where idle actors gather. */
export class Point {
  #private;
  private constructor();
  readonly name: string;
  /** The place's tags then hold in the point's scenes. */
  putIn(place: Place | null): void;
  /** Keeps a permanent slot for an actor. */
  assign(actor: Actor, slot: string): void;
  /** Gives a seat of a slot, counted from 0, a position in the world. The height defaults to the point's. */
  placeSlot(slot: string, seat: number, x: number, y: number, height?: number): void;
  remove(): void;
}

/** A line that idle actors wander along. */
export class Route {
  #private;
  private constructor();
  readonly name: string;
  remove(): void;
}

/** Something that the player could try on an actor, perhaps about a third party. */
export interface Exchange {
  name: string;
  about: Actor | null;
}

/** The player's side of exchanges and talks. A call that throws changes nothing. */
export interface Controls {
  /** Returns what the player could try on an actor just now, for {@link World.startExchange}. */
  exchangesWith(target: Actor): Exchange[];
  /** Answers a `reply-wanted`. */
  reply(outcome: Outcome): void;
  /** Returns false if the actor is muted or is the player, or if the tables lack the talk. */
  startTalk(actor: Actor, talk: string): boolean;
  /** Answers a `picks-offered`, with the position of one fragment in each pick, counted from 0. */
  pick(fragments: readonly number[]): void;
  /** Says whether the player is looking at whoever the talk is with. */
  setLooking(looking: boolean): void;
  endTalk(): void;
}

/** Something said, in the language of the moment when it was handed over. It is frozen. */
export interface Line {
  /** Names the line's recording, and is safe in a file name. */
  readonly id: string;
  /** The words alone, without any style. */
  readonly text: string;
  /** Its styles, in the order in which they open. */
  readonly spans: readonly Span[];
  /** How long it lasts, unless the engine times it. */
  readonly millis: number;
  /** Its `{@meta}` marks, with keys in lower case. */
  readonly metadata: Readonly<Record<string, string>>;
  /** This line, and then those that it called. */
  readonly parts: readonly Part[];
}

/** A style in a line. A cue, such as a pause, starts and ends at one point. */
export interface Span {
  /** In lower case. */
  readonly name: string;
  /** As they were typed. That of a `pause` is a number of milliseconds. */
  readonly arguments: readonly string[];
  /** Its text is `line.text.slice(start, end)`. */
  readonly start: number;
  readonly end: number;
  /** How many styles are around it. */
  readonly depth: number;
}

/** HTML, what Godot's `RichTextLabel` reads, or what Unity's TextMeshPro reads. */
export type Markup = "html" | "bbcode" | "text-mesh-pro";

/**
 * Returns a line as rich text, with all its words escaped. `tags` has a pattern for each style, in
 * which `{}` is the text and `{1}` to `{9}` are the arguments. `i` and `b` need none, and any other
 * style without one is left out.
 */
export function render(
  line: Pick<Line, "text" | "spans">,
  markup: Markup,
  tags?: Readonly<Record<string, string>>,
): string;

/** One written line that went into what was said, by which to find its recording. */
export interface Part {
  readonly id: string;
  /** The arm taken in each `{~…}` that was reached, counted from 0. */
  readonly alternatives: readonly number[];
}

/** One entry of a menu, in the language of the moment when it was handed over. It is frozen. */
export interface Reply {
  /** Its branch's `[id]` in lower case, or else the id of its words. */
  readonly id: string;
  /** What the menu shows: its `{@label}`, or else the words that the player will say. */
  readonly label: string;
  /** The label as a line, which has its styles. */
  readonly labelLine: Line;
  /** The `{@meta}` marks of its words, with keys in lower case. */
  readonly metadata: Readonly<Record<string, string>>;
  /** Whether it can be chosen. One that is marked `shown` is listed even when it cannot. */
  readonly isAvailable: boolean;
  /** Whether it has ever been chosen, in this menu or an earlier one. */
  readonly wasChosen: boolean;
}

/** What a concept or a signal would give. It is frozen, and is reused for the same answer. */
export interface Peek {
  /** The winning branch's `[id]` in lower case. Empty for a menu, and for a branch with none. */
  readonly id: string;
  /** Whether the branch is a `once` that is not spent, or the menu has such a reply. */
  readonly isNew: boolean;
  /** Whether the signal would open a menu at once. */
  readonly isMenu: boolean;
}

interface ActorEvent<Kind> {
  readonly kind: Kind;
  /** The game time at which it happened, which may be inside a long advance. */
  readonly time: number;
  /** A description for a log. Its wording may change. */
  readonly message: string;
  /** Who is to speak, walk or animate, who is asking in a menu, or `me` of an action. */
  readonly actor: Actor;
  /** For {@link World.finish} or {@link World.choose}, and to match an end with its start. */
  readonly ticket: number;
  /** Whether it began before the world was saved, and is being told again. */
  readonly isRepeat: boolean;
}

interface Speech {
  /** In the language that the world speaks when this is read. */
  readonly line: Line;
  /** Empty if the line has none. */
  readonly channel: string;
}

interface Action {
  readonly action: string;
  readonly args: readonly Value[];
  /** Whether the script waits until the game finishes the ticket. */
  readonly waits: boolean;
}

interface Order {
  readonly x: number;
  readonly y: number;
  /** Undefined unless the game gave that position a height. */
  readonly height: number | undefined;
  /** Empty for a waypoint, as the slot is. */
  readonly point: string;
  readonly slot: string;
  /** May be empty. */
  readonly animation: string;
}

interface Prompt {
  /** The exchange or the talk. */
  readonly topic: string;
  /** The node that a talk has reached. Empty for an exchange. */
  readonly node: string;
  /** The fragments on offer, in the language that the world speaks when this is read. */
  readonly picks: readonly (readonly Line[])[];
}

interface Menu {
  /** In the language that the world speaks when this is read. At least one can be chosen. */
  readonly replies: readonly Reply[];
  /** What the menu's script said last, if anything, in the language of when this is read. */
  readonly lastLine: Line | null;
  /** The game time at which silence is taken for an answer, or null if it never is. */
  readonly deadline: number | null;
}

/** Something that the world has to tell the game. Later versions add kinds: ignore those. */
export type WorldEvent =
  | { readonly kind: "problem"; readonly time: number; readonly message: string }
  | (ActorEvent<"line-started"> & Speech)
  | (ActorEvent<"line-ended"> & Speech)
  | (ActorEvent<"line-cut"> & Speech)
  | (ActorEvent<"action"> & Action)
  | (ActorEvent<"go-to"> & Order)
  | (ActorEvent<"animate"> & Order)
  | ActorEvent<"stop">
  | (ActorEvent<"reply-wanted"> & Prompt)
  | (ActorEvent<"picks-offered"> & Prompt)
  | (ActorEvent<"choice-closed"> & Prompt)
  | (ActorEvent<"talk-ended"> & Prompt)
  | (ActorEvent<"menu-offered"> & Menu)
  | (ActorEvent<"menu-closed"> & Menu);

/** Tables, a pack or a save were refused. */
export class LoadError extends Error {
  private constructor();
  readonly reason: "foreign" | "truncated" | "damaged" | "newer";
}

/** A call came at the wrong time: after a removal, inside an answer, or with no question to answer. */
export class StateError extends Error {
  private constructor();
}

// Without this line, a declaration file exports everything in it.
export {};
