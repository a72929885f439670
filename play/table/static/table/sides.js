// Each player's half of the table.
import { byId, element, fill, signed, words } from "../games/page.js";
import { cardButton, cards, nameOf, openPile, tokenFace } from "./cards.js";

const LETHAL_DAMAGE = 5;
// How many of a pile's top cards are drawn.
const PILES = { costume: 1, supports: 3, yang: 12, yin: 12, discard: 3, deck: 3, hand: 10 };

export const whose = (scene, seat) => (seat === scene.seat ? "my" : "their");

export function drawSide(scene, seat, side, modifiers) {
  const part = (name) => byId(`${whose(scene, seat)}-${name}`);
  const [character] = side.character;
  part("name").textContent = scene.players[seat].name;
  part("character").replaceChildren(...side.character.map((token) => cardButton(token.card, tokenFace(token))));
  part("battle").replaceChildren(...side.battle.map((token) => cardButton(token.card, tokenFace(token))));
  part("strength").replaceChildren(...(character ? strength([character, ...side.costume]) : []));
  part("modifiers").replaceChildren(...modifiers.filter(({ kind }) => kind !== "destination").map(modifierBadge));
  drawLadder(part("character_deck"), scene.players[seat].ladder.length, cards[character?.card]?.level, side);
  drawDamage(part("damage"), side.damage);
  for (const [zone, depth] of Object.entries(PILES)) {
    part(zone)?.querySelector(".pile").replaceChildren(...side[zone].slice(-depth).map(tokenFace));
    part(zone)?.querySelector(".zone-label b").replaceChildren(side[zone].length);
  }
  for (const zone of part("side").querySelectorAll("[data-zone]")) {
    const tokens = side[zone.dataset.zone];
    zone.classList.toggle("vacant", !tokens.length);
    zone.onclick = () => openPile(`${scene.players[seat].name} · ${zone.dataset.name} (${tokens.length})`, tokens);
  }
}

function strength(tokens) {
  const printed = (stat) => tokens.reduce((total, { card }) => total + cards[card][stat], 0);
  return ["at", "df"].map((stat) => element("span", "", `${stat.toUpperCase()} `, element("b", "", printed(stat))));
}

function modifierBadge({ kind, amount, icon, card }) {
  const text = { icon: words.icons[icon], ban: words.ban }[kind] ?? `${signed(amount)} ${kind.toUpperCase()}`;
  const badge = element("span", `badge ${kind === "ban" || amount < 0 ? "bad" : "good"}`, text);
  badge.title = card ? nameOf(card) : words.byHand;
  if (card) badge.dataset.card = card;
  return badge;
}

function drawLadder(ladder, height, level, side) {
  const climbed = height - side.character_deck.length;
  const rungs = Array.from({ length: height }, (_, index) => {
    const rung = index + 1;
    return element("i", rung === level ? "current" : rung <= climbed ? "climbed" : "", rung);
  });
  ladder.querySelector(".rungs").replaceChildren(...rungs);
  ladder.ariaLabel = fill(words.ladder, { level: level ?? 0, count: side.character_deck.length });
}

function drawDamage(life, tokens) {
  const slots = Array.from({ length: LETHAL_DAMAGE }, (_, index) => element("i", "", tokens[index] && tokenFace(tokens[index])));
  life.querySelector(".wounds").replaceChildren(...slots);
  life.ariaLabel = fill(words.life, { count: tokens.length });
}
