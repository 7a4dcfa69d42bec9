const LOG_LENGTH = 100;

const log = document.querySelector("[role=log]");

/** What writers wrote goes into the page as text, and never as markup. */
export function showLine(element, name, text) {
  const speaker = document.createElement("b");
  speaker.textContent = name;
  element.replaceChildren(speaker, " ", text);
}

export function logLine(name, text) {
  showLine(log.appendChild(document.createElement("li")), name, text);
  if (log.children.length > LOG_LENGTH) {
    log.firstChild.remove();
  }
  log.scrollTop = log.scrollHeight;
}
