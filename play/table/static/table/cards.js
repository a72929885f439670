// Cards as elements, and reading one large.
import { byId, element, fill, table, words } from "../games/page.js";

/** What the page has been told of each card, by number. */
export const cards = {};
const drawn = new Map();

export const nameOf = (number) => cards[number]?.name ?? words.hiddenCard;

function picture(address) {
  return Object.assign(new Image(), { src: address, alt: "", draggable: false });
}

/** For a card with no picture: the dummy's, or one that the catalog no longer shows as it was played. */
function plainFace({ name, color, level, at, df, dp, gp_yang, gp_yin, icons }) {
  const stats = Object.entries({ AT: at, DF: df, DP: dp }).filter(([, value]) => value !== null);
  const notes = [
    (gp_yang || gp_yin) && fill(words.needs, { yang: gp_yang, yin: gp_yin }),
    ...icons.map((icon) => words.icons[icon]),
  ];
  return element(
    "span",
    `plain ${color ?? "neutral"}`,
    element("b", "", name),
    element("span", "plain-mark", level),
    element("small", "", notes.filter(Boolean).join(" · ")),
    element("b", "", stats.map((stat) => stat.join(" ")).join(" · ")),
  );
}

export function face(number, size = "face") {
  const card = cards[number];
  const made = element("span", "card", card ? (card[size] ? picture(card[size]) : plainFace(card)) : picture(table.dataset.back));
  if (card) made.dataset.card = number;
  if (card?.unscripted) made.append(element("span", "unscripted-mark", "!"));
  return made;
}

/** The same element for as long as the token shows the same face, so that its picture never flickers. */
export function tokenFace({ id, card }) {
  const key = `${id} ${card}`;
  if (!drawn.has(key)) drawn.set(key, face(card));
  drawn.get(key).dataset.token = id;
  return drawn.get(key);
}

export function cardButton(number, shown, onClick = () => read(number)) {
  const button = element("button", "card-button", shown);
  button.ariaLabel = number ? fill(words.read, { card: nameOf(number) }) : words.hiddenCard;
  button.onclick = onClick;
  return button;
}

function reading(number) {
  const { text, unscripted } = cards[number];
  const shown = face(number, "large");
  // The small picture is at hand while the large one loads.
  if (cards[number].face) shown.style.backgroundImage = `url("${cards[number].face}")`;
  return [shown, element("p", "card-text", text, unscripted && element("span", "badge warning", words.notSimulated))];
}

export function read(number) {
  if (!cards[number]) return;
  byId("reader-heading").textContent = nameOf(number);
  byId("reader-card").replaceChildren(...reading(number));
  byId("reader").showModal();
}

export function inspect(number) {
  const inspector = byId("inspector");
  if (!cards[number] || inspector.dataset.showing === number || !inspector.offsetParent) return;
  inspector.dataset.showing = number;
  inspector.replaceChildren(...reading(number));
}

export function openPile(heading, tokens) {
  const buttons = tokens.toReversed().map(({ card }) => cardButton(card, face(card)));
  byId("pile-heading").textContent = heading;
  byId("pile-cards").replaceChildren(...(buttons.length ? buttons : [element("p", "muted", words.emptyPile)]));
  byId("pile").showModal();
}

table.addEventListener("pointerover", ({ target }) => inspect(target.closest("[data-card]")?.dataset.card));
table.addEventListener("focusin", ({ target }) => {
  if (target.matches(".card-button")) inspect(target.querySelector("[data-card]")?.dataset.card);
});
for (const id of ["reader", "pile"]) {
  byId(id).addEventListener("click", ({ target }) => (id === "reader" || target === byId(id)) && byId(id).close());
}
