// One card, large, with everything that can be done to it.
import { cards, copiesOf, deck, owned, printingOf, queue, watch } from "./deck.js";
import { byId, drawList, partsOf, say, setSource, setText, words } from "./elements.js";

const sheet = byId("card-sheet");
const parts = partsOf(sheet);
let card;

export function openCard(id) {
  card = cards.get(id);
  draw();
  sheet.showModal();
}

function draw() {
  if (!card) return;
  const printing = printingOf(card.id);
  setText(byId("card-sheet-heading"), card.name);
  setSource(parts.face, printing.large);
  setText(parts.about, [card.otherName, card.number, ...new Set([card.kindLabel, ...card.traits])].filter(Boolean).join(" · "));
  setText(parts.numbers, card.numbers.map((pair) => pair.join("\u00a0")).join(" · "));
  setText(parts.text, card.text);
  setText(parts.owned, say(words.owned, { count: owned.get(card.id) ?? 0 }));
  parts.page.href = card.address;

  for (const row of sheet.querySelectorAll("[data-zone]")) {
    row.dataset.card = card.id;
    row.querySelector("output")?.replaceChildren(copiesOf(card.id, row.dataset.zone));
  }
  const isOnLadder = copiesOf(card.id, "characters") > 0;
  parts.ladder.hidden = Boolean(card.kind) && card.kind !== "character" && !isOnLadder;
  parts.ladder.ariaPressed = isOnLadder;

  const remarks = deck.remarks.filter((remark) => remark.cards.includes(card.id));
  drawList(parts.remarks, "remark", remarks, (remark) => remark.code, (element, { message }, remark) => {
    element.className = `remark ${remark.tone}`;
    setText(message, remark.message);
  });

  parts.printings.hidden = card.printings.length < 2;
  drawList(parts.printing, "printing", card.printings, (each) => each.id, (option, _, each) => {
    Object.assign(option, { value: each.id, text: each.label });
  });
  parts.printing.value = printing.id;
  parts.printing.disabled = !deck.lines.some((line) => line.card === card.id);
}

parts.printing.addEventListener("change", () => {
  queue.add({ do: "reprint", card: card.id, printing: Number(parts.printing.value) });
});
sheet.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = sheet.getBoundingClientRect();
  if (target === sheet && (x < left || x > right || y < top || y > bottom)) sheet.close();
});
watch(draw);
