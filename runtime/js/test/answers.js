// Words what the package returns, as Caller.java does.
import { render } from "../target/package/index.js";

export const answers = [];

/** An actor is its name, nobody is `-`, and a number is its 64 bits in hexadecimal. */
export function answer(...values) {
  const words = values.map((value) => (typeof value === "number" ? bits(value) : (value ?? "-")));
  answers.push(`${words.join("\t")}\n`);
}

function bits(number) {
  const bytes = Buffer.alloc(8);
  bytes.writeDoubleBE(number);
  return bytes.toString("hex");
}

export function describeValues(values) {
  values.forEach((value) => answer("argument", value));
}

export function describePeek(peek) {
  return peek === null ? answer("nothing") : answer("peek", peek.id, peek.isNew, peek.isMenu);
}

function describeMetadata(metadata) {
  for (const key of Object.keys(metadata).sort()) {
    answer("meta", key, metadata[key]);
  }
}

function describeStyles(line) {
  for (const { name, arguments: words, start, end, depth } of line.spans) {
    const [before, within] = [line.text.slice(0, start), line.text.slice(start, end)];
    answer("span", name, words.join(","), String(depth), before, within);
  }
  if (line.spans.length > 0) {
    for (const markup of ["html", "bbcode", "text-mesh-pro"]) {
      answer(render(line, markup, { colour: "«{1}»{}«»", face: "({2}{1})" }));
    }
  }
}

function describeLine(line) {
  if (line === null) {
    answer("nothing");
    return;
  }
  const { id, millis, text, metadata, parts } = line;
  answer("line", id, String(millis), text);
  describeMetadata(metadata);
  describeStyles(line);
  parts.forEach((part) => answer("part", part.id, part.alternatives.join(",")));
}

export function describeSaid(speaker, line) {
  describeLine(line);
  if (line !== null) {
    describeFiles(speaker.audioFiles(line));
  }
}

export function describeFiles(names) {
  answer("files", ...names);
}

export function describeEvent(event) {
  const heading = [event.kind.toUpperCase().replaceAll("-", "_"), String(event.time)];
  if (event.kind === "problem") {
    answer(...heading, event.message);
    return;
  }
  answer(...heading, event.actor, String(event.ticket), event.isRepeat, event.message);
  if ("line" in event) {
    answer("channel", event.channel);
    describeSaid(event.actor, event.line);
  } else if ("action" in event) {
    answer(event.action, event.waits);
    describeValues(event.args);
  } else if ("point" in event) {
    answer(event.x, event.y, event.height, event.point, event.slot, event.animation);
  } else if ("topic" in event) {
    answer(event.topic, event.node);
    for (const pick of event.picks) {
      answer("pick");
      pick.forEach(describeLine);
    }
  } else if ("replies" in event) {
    answer("deadline", String(event.deadline ?? -1));
    describeLine(event.lastLine);
    for (const reply of event.replies) {
      answer("reply", reply.id, reply.label, reply.isAvailable, reply.wasChosen);
      describeMetadata(reply.metadata);
      describeStyles(reply.labelLine);
    }
  }
}
