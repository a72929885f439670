// The ladder, the battle deck and the maybe list.
import { drawCard, drawCards } from "./card_list.js";
import { atLevel, cards, linesIn, size, watch } from "./deck.js";
import { byId, drawList, remembered, say, setText, words } from "./elements.js";

const rank = (order, value) => (order.includes(value) ? order.indexOf(value) : order.length);
const gp = (card) => (card.yang ?? 0) + (card.yin ?? 0);
const kindRank = (card) => rank(["battle", "costume", "support", "character"], card.kind);
const colorRank = (card) => rank(["red", "blue", "yellow", "green", "purple"], card.color);

// A group's place among the others, and its heading.
const groupings = {
  color: (card) => [colorRank(card), card.colorLabel],
  kind: (card) => [kindRank(card), card.kindLabel],
  gp: (card) => [gp(card), say(words.gp, { count: gp(card) })],
  none: () => [0, ""],
};
const orders = {
  number: () => 0,
  name: (a, b) => a.name.localeCompare(b.name, document.documentElement.lang),
  gp: (a, b) => gp(a) - gp(b),
  at: (a, b) => b.at - a.at,
  df: (a, b) => b.df - a.df,
};
const choices = remembered(byId("deck-view"), draw);

function sorted(lines) {
  const byNumber = (a, b) => a.number.localeCompare(b.number, "en", { numeric: true });
  const order = (a, b) => orders[choices().sort](a, b) || byNumber(a, b);
  return [...lines].sort((a, b) => order(cards.get(a.card), cards.get(b.card)));
}

function groupsOf(lines) {
  const groups = [];
  for (const line of sorted(lines)) {
    const [place, heading] = groupings[choices().group](cards.get(line.card));
    (groups[place] ??= { heading, lines: [] }).lines.push(line);
  }
  return groups.filter(Boolean);
}

function drawLadder() {
  const onRungs = [];
  for (const rung of byId("ladder").children) {
    const lines = sorted(atLevel(Number(rung.dataset.level))).slice(0, 1);
    rung.querySelector(".vacant").hidden = lines.length > 0;
    drawList(rung.querySelector(".occupant"), "ladder-card", lines, (line) => line.card, drawCard);
    onRungs.push(...lines);
  }
  // A second card of a level, a second copy, or a card that has no level.
  const strays = linesIn("characters").filter((line) => !onRungs.includes(line) || line.copies > 1);
  drawCards(byId("ladder-strays"), sorted(strays), "list");
}

function draw() {
  const { view } = choices();
  const [battle, maybe] = [linesIn("battle"), linesIn("maybe")];
  drawLadder();
  byId("battle").dataset.view = view;
  drawList(byId("battle"), "card-group", groupsOf(battle), (group) => group.heading, (_, parts, group) => {
    parts.heading.hidden = !group.heading;
    setText(parts.label, group.heading);
    setText(parts.size, size(group.lines));
    drawCards(parts.cards, group.lines, view);
  });
  byId("battle-empty").hidden = battle.length > 0;
  byId("maybe-section").hidden = !maybe.length;
  setText(byId("maybe-size"), size(maybe));
  drawCards(byId("maybe"), sorted(maybe), view);
}

watch(draw);
