// The game in words.
import { byId, element, table } from "../games/page.js";
import { whose } from "./sides.js";

const ROUTINE = ["draw", "move", "shuffle", "no_defense"];
const log = byId("log");
const lines = log.firstElementChild;

export const clearLog = () => lines.replaceChildren();

function line(scene, event) {
  const made = element("li", `${whose(scene, event.seat)} ${ROUTINE.includes(event.kind) ? "routine" : ""}`, event.text);
  made.dataset.kind = event.kind;
  if (event.card) made.dataset.card = event.card;
  return made;
}

/** Shows the first `count` events. */
export function drawLog(scene, count) {
  while (lines.children.length > count) lines.lastChild.remove();
  lines.append(...scene.events.slice(lines.children.length, count).map((event) => line(scene, event)));
  log.scrollTop = log.scrollHeight;
}

byId("show-log").addEventListener("click", ({ currentTarget }) => {
  currentTarget.ariaPressed = table.classList.toggle("with-log");
  log.scrollTop = log.scrollHeight;
});
