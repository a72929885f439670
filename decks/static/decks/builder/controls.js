// Clicks and keys.
import { isComposing, isTyping } from "../../js/keys.js";
import { change, redo, setCount, toggleMaybe, toggleOnLadder, undo } from "./actions.js";
import { openCard } from "./card_sheet.js";
import { byId } from "./elements.js";
import { searchField, searchForLevel, settled } from "./search_pane.js";

const root = byId("builder");
const isShown = (element) => element.offsetParent !== null;
const cardButtons = (within) => [...within.querySelectorAll('[data-card] [data-part="main"]')].filter(isShown);

/** On a phone only one side shows at a time, and each keeps its place. */
const scrolled = {};
function showPane(pane) {
  if (root.dataset.pane === pane) return;
  scrolled[root.dataset.pane] = scrollY;
  root.dataset.pane = pane;
  scrollTo(0, scrolled[pane] ?? 0);
}

function focusField(pane, field) {
  showPane(pane);
  field.focus();
  field.select();
}

async function focusFirstResult() {
  await settled();
  cardButtons(byId("results"))[0]?.focus();
}

const cardActions = {
  more: (card, zone) => change(card, 1, zone),
  fewer: (card, zone) => change(card, -1, zone),
  open: openCard,
  ladder: toggleOnLadder,
  maybe: toggleMaybe,
};
const cardKeys = { "+": "more", "=": "more", "-": "fewer", backspace: "fewer", i: "open", c: "ladder", m: "maybe" };
const pageKeys = {
  "/": () => focusField("search", searchField),
  a: () => focusField("deck", byId("quick-add")),
  d: () => (showPane("deck"), cardButtons(byId("deck-pane"))[0]?.focus()),
  v: () => byId("deck-view").querySelector('[name="view"]:not(:checked)').click(),
  p: () => byId("paste").showModal(),
  "?": () => byId("shortcuts").showModal(),
};

/** When the focused card leaves the deck, the focus goes to its neighbour and not back to the top of the page. */
function actOnCard(target, action) {
  const { card, zone } = target.closest("[data-card]").dataset;
  const pane = target.closest(".pane");
  const place = pane && cardButtons(pane).findIndex((button) => button.closest("[data-card]").contains(target));
  action(Number(card), zone || undefined);
  if (!pane || target.isConnected) return;
  const buttons = cardButtons(pane);
  (buttons[place] ?? buttons.at(-1))?.focus({ preventScroll: true });
}

/** Left and right go through the cards in order. Up and down go to the nearest card in that direction. */
function neighbour(button, key) {
  const buttons = cardButtons(button.closest(".pane"));
  const sign = key === "ArrowDown" || key === "ArrowRight" ? 1 : -1;
  const next = buttons[buttons.indexOf(button) + sign];
  if (key === "ArrowLeft" || key === "ArrowRight" || button.closest(".card-rows")) return next;
  const from = button.getBoundingClientRect();
  const distance = (other) => {
    const to = other.getBoundingClientRect();
    const ahead = sign * (to.top - from.top);
    return ahead > from.height / 2 ? 10 * ahead + Math.abs(to.left - from.left) : Infinity;
  };
  return buttons.filter((other) => distance(other) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
}

function actionFor(event) {
  const { key, target } = event;
  if (target === searchField && (key === "ArrowDown" || key === "Enter")) return focusFirstResult;
  if (isTyping(event)) return key === "Escape" && (() => target.blur());
  // The help sheet shows capitals, and Caps Lock may be on.
  const letter = key.toLowerCase();
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? redo : undo, y: redo }[letter];
  if (event.altKey) return null;
  const card = target.closest(".pane [data-card]");
  if (card && key.startsWith("Arrow")) return () => neighbour(card.parts.main, key)?.focus();
  if (card && letter in cardKeys) return () => actOnCard(target, cardActions[cardKeys[letter]]);
  if (card && /^[0-3]$/.test(key)) return () => actOnCard(target, (id, zone) => setCount(id, Number(key), zone));
  return pageKeys[letter];
}

addEventListener("keydown", (event) => {
  const action = !isComposing(event) && !document.querySelector("dialog[open]") && actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-do], [data-show-pane], .vacant");
  if (!button) return;
  if (button.dataset.do) return actOnCard(button, cardActions[button.dataset.do]);
  showPane(button.dataset.showPane ?? "search");
  if (button.matches(".vacant")) searchForLevel(button.parentElement.dataset.level);
});
byId("undo").addEventListener("click", undo);
byId("redo").addEventListener("click", redo);
