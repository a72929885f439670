// Cards as tiles or as rows, in the search and in the deck alike.
import { cards, copiesOf, deck, owned, printingOf } from "./deck.js";
import { drawList, say, setSource, setText, words } from "./elements.js";

export function drawGlyph(element, card) {
  element.className = `glyph ${card.color || "neutral"}`;
  element.ariaLabel = card.level ? say(words.level, card) : card.colorLabel;
  setText(element, card.glyph);
}

export function drawCard(element, parts, { card: id, zone }) {
  const card = cards.get(id);
  const copies = copiesOf(id, zone);
  const printing = printingOf(id);
  const remark = zone !== "maybe" && copies > 0 && deck.remarks.find((each) => each.cards.includes(id));
  const isShort = zone !== "maybe" && deck.collects && copiesOf(id) > owned.get(id);
  // An edit changes one card of the many on show, and touching the others would have them all restyled.
  const look = JSON.stringify([card, zone, copies, printing.id, remark, isShort, deck.collects, owned.get(id)]);
  if (element.look === look) return;
  element.look = look;

  Object.assign(element.dataset, { card: id, zone: zone ?? "", mark: remark ? remark.tone : "" });
  element.classList.toggle("held", copies > 0);
  parts.main.dataset.preview = printing.large;
  parts.main.dataset.do = zone ? "open" : "more";
  parts.main.ariaLabel = say(zone ? words.open : words.add, { ...card, copies });
  parts.mark.hidden = !remark;
  parts.mark.title = parts.mark.ariaLabel = remark ? remark.message : "";
  parts.fewer.ariaLabel = say(words.remove, card);
  if (parts.more) parts.more.ariaLabel = say(words.another, card);
  if (parts.copies) setText(parts.copies, copies);
  if (parts.face) {
    parts.face.alt = card.name;
    setSource(parts.face, printing.small);
  }
  if (parts.open) Object.assign(parts.open, { hidden: Boolean(zone), ariaLabel: say(words.details, card) });
  if (parts.owned) {
    parts.owned.hidden = !(zone ? isShort : deck.collects);
    parts.owned.classList.toggle("short", isShort);
    setText(parts.owned, say(words.owned, { count: owned.get(id) ?? 0 }));
  }
  if (parts.name) {
    drawGlyph(parts.glyph, card);
    setText(parts.name, card.name);
    for (const gauge of ["yang", "yin"]) {
      parts[gauge].hidden = !card[gauge];
      setText(parts[gauge].firstElementChild, card[gauge]);
    }
    setText(parts.stats, card.at === null && card.df === null ? "" : `${card.at ?? "?"}/${card.df ?? "?"}`);
  }
}

/** Each line is `{card, zone}`. With no zone, it stands for the card in both decks together. */
export function drawCards(list, lines, view) {
  list.className = view === "grid" ? "card-grid" : "card-rows";
  drawList(list, view === "grid" ? "card-tile" : "card-row", lines, (line) => line.card, drawCard);
}
