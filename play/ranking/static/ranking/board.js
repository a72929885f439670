// The board's entry point: a live game, which becomes a replay when it ends.
import { embedded, table } from "../games/page.js";
import { isTyping } from "../js/keys.js";
import { Live } from "./live.js";
import { startReplay } from "./replay.js";
import { drawGuide, Screen } from "./screen.js";

const screen = new Screen();
let keys;

drawGuide();
screen.load(embedded("scene"));
keys = screen.hasEnded ? startReplay(screen) : new Live(screen, () => (keys = startReplay(screen))).keys;
table.ariaBusy = false;

addEventListener("keydown", (event) => {
  const pressesControl = event.key === "Enter" && event.target.matches("a, button, summary");
  if (!keys[event.key] || pressesControl || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  keys[event.key]();
});
