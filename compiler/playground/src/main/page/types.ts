// The shapes that the page's modules share. Those that come from the worker are written by the
// classes of `dev.narc.playground` whose names end in `Json`.

/** Texts by their paths, which have `/` between folders. */
type Files = Record<string, string>;

interface Project {
  name: string;
  files: Files;
}

/** Lines and columns count from 1, and columns are in code points. */
interface Problem {
  code: string;
  severity: "error" | "warning" | "note";
  file: string;
  line: number;
  column: number;
  endColumn: number;
  message: string;
  hint: string;
}

/** A span that starts where it ends is a cue. The argument of a `pause` is in milliseconds. */
interface StyledLine {
  text: string;
  spans: { name: string; arguments: string[]; start: number; end: number }[];
}

interface Speech {
  kind: "speech";
  actor: string;
  speaker: string;
  line: StyledLine;
  /** Where it was written, such as `bye.txt:3`. */
  source: string;
}

type Output =
  Speech | { kind: "command" | "value" | "note" | "error" | "hint" | "help"; text: string };

interface Holder {
  name: string;
  displayName: string;
  place: string;
  tags: string[];
}

interface Cast {
  actors: Holder[];
  places: Holder[];
  world: Holder;
}

interface Parameter {
  name: string;
  type: "number" | "bool" | "text" | "actor";
  values: string[];
}

interface NamedEvent {
  command: "say" | "signal" | "do" | "talk";
  name: string;
  parameters: Parameter[];
}

interface Names {
  events: NamedEvent[];
  tags: { name: string; trait: string }[];
}

interface Menu {
  command: "choose";
  replies: { label: StyledLine; available: boolean; chosen: boolean }[];
  /** A game time, or -1. */
  deadline: number;
}

type Prompt =
  | Menu
  | { command: "reply"; speaker: string; outcomes: string[] }
  | { command: "pick"; picks: string[][] };

/** A part is left out if it has not changed. Until there is a world, so is the time. */
interface WorldReport {
  output: Output[];
  now?: number;
  cast?: Cast;
  names?: Names;
  prompts?: Prompt[];
}

/** The methods of `Playground.java`. */
interface Requests {
  put(name: string, text: string): null;
  remove(name: string): null;
  check(): Problem[];
  prove(): Problem[];
  tables(): string;
  restart(seed: number): WorldReport;
  refresh(): WorldReport;
  run(command: string): WorldReport;
  play(transcript: string): WorldReport;
  pass(millis: number): WorldReport;
}

/** As much of JSZip as the page uses. Its own types need Node's. */
declare class JSZip {
  static loadAsync(zip: Blob): Promise<JSZip>;
  files: Record<string, ZipEntry>;
  file(name: string, text: string): void;
  generateAsync(options: { type: "blob"; compression: "DEFLATE" }): Promise<Blob>;
}

interface ZipEntry {
  name: string;
  internalStream(type: "uint8array"): ZipStream;
}

interface ZipStream {
  on(event: "data", listener: (chunk: Uint8Array<ArrayBuffer>) => void): ZipStream;
  on(event: "end" | "error", listener: (error?: Error) => void): ZipStream;
  resume(): ZipStream;
  pause(): ZipStream;
}

declare module "jszip" {}

/** What TeaVM's script defines in the worker. */
declare const Playground: new () => Record<string, (...values: unknown[]) => string | undefined>;
