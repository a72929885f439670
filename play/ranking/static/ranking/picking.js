// Picking three cards, and seeing which hand they make.
import { element, fill, words } from "../games/page.js";
import { cardFace, hands } from "./cards.js";
import { button, drawPrompt, markGuide } from "./prompt.js";

const PICKED = 3;

export function askForPick({ question, offers }, held, send) {
  const boxes = held.map(() => Object.assign(element("input", ""), { type: "checkbox" }));
  const labels = held.map((card, index) => element("label", "", boxes[index], cardFace(card)));
  const note = element("p", "");
  const play = button(words.playHand, "primary large");
  const kinds = Object.keys(hands).filter((kind) => offers.some(({ hand }) => hand === kind));
  const shortcuts = kinds.map((kind) => button(hands[kind].name, "small", () => pickNext(kind)));
  let order = [];

  const picked = () => held.filter((_, index) => boxes[index].checked);
  const made = () => offers.find(({ cards }) => String(cards) === String(picked()));

  /** Goes through the ways to make a hand. */
  function pickNext(kind) {
    const ways = offers.filter(({ hand }) => hand === kind);
    const { cards } = ways[(ways.indexOf(made()) + 1) % ways.length];
    order = cards.map((card) => boxes[held.indexOf(card)]);
    update();
  }

  /** A fourth card replaces the one that was picked first. */
  function toggle({ target }) {
    order = (target.checked ? [...order, target] : order.filter((box) => box !== target)).slice(-PICKED);
    update();
  }

  function update() {
    for (const box of boxes) box.checked = order.includes(box);
    const kind = made()?.hand;
    if (kind) note.replaceChildren(element("strong", "", hands[kind].name), hands[kind].effect);
    else if (order.length === PICKED) note.replaceChildren(element("strong", "bad", words.oneWild));
    else note.replaceChildren(fill(words.pickMore, { count: order.length }));
    shortcuts.forEach((shortcut, index) => (shortcut.ariaPressed = kinds[index] === kind));
    play.disabled = !kind;
    markGuide(kind);
  }

  drawPrompt({
    heading: question,
    aside: element("div", "row makes", element("span", "hint", words.canMake), ...shortcuts),
    body: element("div", "produce-cards held", ...labels),
    note,
    action: play,
    onchange: toggle,
    onsubmit: () => send(picked()),
  });
  update();
}
