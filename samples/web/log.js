import { render } from "narc-runtime";

const LOG_LENGTH = 100;

/** The tags of each style. `{}` is its text, and `{1}` its first argument. */
const TAGS = {
  i: "<em>{}</em>",
  b: "<strong>{}</strong>",
  crackle: '<span class="crackle">{}</span>',
  pause: '<span data-pause="{1}"></span>',
};

const log = document.querySelector("[role=log]");

/** `render` escapes what writers wrote, so only a style can make a tag. */
export function wordsOf(line) {
  const words = document.createElement("span");
  words.innerHTML = render(line, "html", TAGS);
  return words;
}

export function showLine(element, name, words) {
  const speaker = document.createElement("b");
  speaker.textContent = name;
  element.replaceChildren(speaker, " ", words);
}

/** Adds a line, or plain text, to the log. */
export function logLine(name, line) {
  const words = typeof line === "string" ? line : wordsOf(line);
  showLine(log.appendChild(document.createElement("li")), name, words);
  if (log.children.length > LOG_LENGTH) {
    log.firstChild.remove();
  }
  log.scrollTop = log.scrollHeight;
}
