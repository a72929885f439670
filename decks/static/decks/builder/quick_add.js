// "3 flint", then Enter.
import { toast } from "../../js/notices.js";
import { change } from "./actions.js";
import { askAboutCards } from "./asking.js";
import { drawGlyph } from "./card_list.js";
import { copiesOf, deck, queue } from "./deck.js";
import { byId, drawList, say, setText, words } from "./elements.js";

const field = byId("quick-add");
const list = byId("suggestions");
let latest = null;
let shown = {};
let chosen = 0;

function draw() {
  const { cards = [], copies, problem } = shown;
  const isOpen = document.activeElement === field && field.value.trim() !== "";
  list.hidden = !isOpen || !cards.length;
  field.ariaExpanded = !list.hidden;
  setText(byId("quick-add-hint"), isOpen ? (problem ?? (shown.cards?.length === 0 ? words.noMatch : "")) : "");
  drawList(list, "suggestion", cards, (card) => card.id, (option, parts, card) => {
    Object.assign(option, { id: `suggestion-${card.id}`, ariaSelected: card === cards[chosen] });
    option.dataset.preview = card.printings[0].large;
    option.onclick = () => accept(card, copies);
    drawGlyph(parts.glyph, card);
    setText(parts.name, card.name);
    setText(parts.number, card.number);
    setText(parts.change, `${copiesOf(card.id)} → ${Math.max(0, copiesOf(card.id) + copies)}`);
  });
  if (list.hidden) field.removeAttribute("aria-activedescendant");
  else field.setAttribute("aria-activedescendant", `suggestion-${cards[chosen].id}`);
}

function clear() {
  [field.value, latest, shown, chosen] = ["", null, {}, 0];
  draw();
}

function add(card, copies) {
  change(card.id, copies);
  toast(say(words.nowHolds, { ...card, copies: copiesOf(card.id) }));
}

function accept(card, copies) {
  add(card, copies);
  clear();
}

/** The field empties at once, so that a fast typist's next card does not wait for this one's answer. */
async function enter() {
  const [text, asked, index] = [field.value, latest, chosen];
  if (!asked) return;
  clear();
  const { cards, copies, problem } = await asked;
  if (cards?.length) return add(cards[index] ?? cards[0], copies);
  // With no server to suggest anything, the line waits in the queue, to be read as a list.
  if (problem === null) return queue.add({ do: "paste", text, replace: false });
  toast(problem ?? words.noMatch, "bad");
  if (field.value) return;
  field.value = text;
  suggest();
}

async function suggest() {
  if (!field.value.trim()) return clear();
  const held = deck.lines.filter((line) => line.zone !== "maybe").map((line) => line.card);
  const asked = (latest = askAboutCards(field.dataset.address, { text: field.value, title: deck.title?.id ?? "", held }));
  chosen = 0;
  const answer = await asked;
  if (asked !== latest) return;
  shown = answer;
  draw();
}

field.addEventListener("input", suggest);
field.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const count = shown.cards?.length;
  if (event.key === "Enter") enter();
  else if (event.key === "Escape" && field.value) clear();
  else if (step && count) chosen = (chosen + step + count) % count;
  else return;
  event.preventDefault();
  event.stopPropagation();
  draw();
});
field.addEventListener("focus", draw);
field.addEventListener("blur", draw);
// Pressing on a suggestion must not take the focus, which would close the list before the click lands.
list.addEventListener("mousedown", (event) => event.preventDefault());
