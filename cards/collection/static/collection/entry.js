// Rapid entry. The box is cleared at once, and what was typed waits its turn in a queue.
import { post } from "../js/requests.js";

const form = document.getElementById("entry");
const log = document.getElementById("log");
const { text, quantity } = form.elements;
let queue = Promise.resolve();
let waiting = 0;

function inTurn(action) {
  waiting += 1;
  queue = queue.then(action).catch(reportError).finally(() => (waiting -= 1));
}

async function enter(fields, placeholder) {
  const reply = await post(form.action, fields).catch(() => null);
  const html = reply?.ok && (await reply.text().catch(() => ""));
  if (!html) {
    placeholder.className = "card-line refused";
    placeholder.dataset.typed = "";
    placeholder.append(` — ${form.dataset.notAdded}`);
    return;
  }
  placeholder.insertAdjacentHTML("afterend", html);
  const line = placeholder.nextElementSibling;
  placeholder.remove();
  htmx.process(line);
}

/** A refused line is only dismissed, so that undoing a typo does not take back the card before it. */
async function undoLast() {
  const line = log.querySelector("[data-typed]");
  const button = line?.querySelector("[data-undo]");
  if (button) await htmx.ajax("POST", button.getAttribute("hx-post"), { source: button });
  else line?.remove();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = new URLSearchParams(new FormData(form));
  const placeholder = Object.assign(document.createElement("li"), { className: "card-line muted", textContent: text.value });
  log.prepend(placeholder);
  text.value = "";
  quantity.value = 1;
  text.focus();
  inTurn(() => enter(fields, placeholder));
});

log.addEventListener("htmx:beforeRequest", () => text.focus({ preventScroll: true }));

text.addEventListener("keydown", (event) => {
  if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || text.value) return;
  event.preventDefault();
  inTurn(undoLast);
});

addEventListener("beforeunload", (event) => waiting && event.preventDefault());
text.focus();
