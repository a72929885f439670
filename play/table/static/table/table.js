// The table's entry point: a live game, which becomes a replay when it ends.
import { byId, embedded } from "../games/page.js";
import { isTyping } from "../js/keys.js";
import { Live } from "./live.js";
import { isQuick } from "./motion.js";
import { Replay } from "./replay.js";
import { Screen } from "./screen.js";

const screen = new Screen();
let keys = {};

function startReplay() {
  keys = new Replay(screen).keys;
}

screen.load(embedded("scene"));
if (screen.scene.result) startReplay();
else keys = new Live(screen, startReplay).keys;

addEventListener("keydown", (event) => {
  if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  const action = event.key === "?" ? () => byId("keys").showModal() : keys[event.key.length > 1 ? event.key : event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
});

byId("quick").ariaPressed = isQuick();
byId("quick").addEventListener("click", () => {
  localStorage.setItem("dojo-quick", !isQuick());
  byId("quick").ariaPressed = isQuick();
});
