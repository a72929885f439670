// The panel in which the player decides, or waits.
import { byId, element } from "../games/page.js";
import { cardFace } from "./cards.js";
import { idols } from "./stage.js";

export const prompt = byId("prompt");

export function button(label, className, onclick) {
  return Object.assign(element("button", `button ${className}`, label), onclick ? { type: "button", onclick } : {});
}

export function markGuide(kind) {
  for (const line of byId("guide").children) line.classList.toggle("made", line.dataset.hand === kind);
}

export function drawPrompt({ heading, aside, body, note = element("p", ""), action, onchange = null, onsubmit }) {
  const hadFocus = prompt.contains(document.activeElement);
  prompt.replaceChildren(
    element("div", "prompt-head", heading && element("h2", "", heading), aside),
    body,
    element("div", "prompt-foot", Object.assign(note, { role: "status" }), action),
  );
  prompt.onchange = onchange;
  prompt.onsubmit = (event) => {
    event.preventDefault();
    onsubmit();
  };
  markGuide(null);
  for (const idol of idols) {
    idol.classList.remove("offered");
    idol.onclick = null;
  }
  if (hadFocus) prompt.focus({ preventScroll: true });
}

/** The player's cards, to look at while others decide. */
export function drawIdle(heading, cards, action, note) {
  drawPrompt({ heading, body: element("div", "produce-cards held", ...cards.map(cardFace)), action, note });
}
