// The bar above the hand: a sentence, the card that it is about, and buttons.
import { byId, element } from "../games/page.js";
import { cardButton, face } from "./cards.js";

export function promptButton(label, onClick, classes = "") {
  const button = element("button", `button ${classes}`, label);
  // The second click of a double click could land on the next question's button.
  button.onclick = ({ detail }) => detail < 2 && onClick();
  return button;
}

export function drawPrompt({ text, note = "", card = null, buttons = [], isAsking = false }) {
  const bar = byId("prompt");
  // Its buttons are about to go, and the keyboard's place with them.
  if (byId("offers").contains(document.activeElement)) bar.focus({ preventScroll: true });
  bar.classList.toggle("asking", isAsking);
  byId("prompt-text").textContent = text;
  byId("prompt-note").textContent = note;
  byId("prompt-card").replaceChildren(card ? cardButton(card, face(card)) : "");
  byId("offers").replaceChildren(...buttons);
}
