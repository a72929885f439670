// The middle of the table: whose turn it is, and the battle's sums.
import { byId, element, fill, signed, words } from "../games/page.js";
import { nameOf } from "./cards.js";
import { whose } from "./sides.js";

export function drawTurn(scene, { turn }, timing) {
  const isMine = turn?.seat === scene.seat && scene.is_player;
  const fields = turn && { turn: turn.number, player: scene.players[turn.seat].name };
  byId("turn").textContent = turn ? fill(isMine ? words.yourTurn : words.theirTurn, fields) : words.dealing;
  for (const step of byId("timings").children) step.ariaCurrent = step.dataset.timing === timing ? "step" : null;
  for (const seat of [0, 1]) byId(`${whose(scene, seat)}-side`).classList.toggle("active", seat === turn?.seat);
}

/** Of the sums that could be shown, the most telling: a card being weighed, a result, or an open battle. */
function chooseSums({ battle, sides, turn }, open, preview) {
  const isFighting = sides.some((side) => side.battle.length);
  if (preview) return { sums: preview.sums, attacker: turn.seat, caption: preview.kind === "attack" ? words.ifUndefended : words.ifPlayed };
  if (battle) return { ...battle, isSettled: true, isPast: !isFighting, caption: isFighting ? "" : words.lastBattle };
  return isFighting && open ? { sums: open, attacker: turn.seat, caption: words.asItStands } : {};
}

export function drawBattle(scene, position, open, preview) {
  const { sums, attacker, caption, isSettled, isPast } = chooseSums(position, open, preview);
  const isGoodNews = sums?.hits === (attacker === scene.seat);
  byId("arena").classList.toggle("aerial", position.aerial);
  byId("clash").classList.toggle("past", Boolean(isPast));
  for (const seat of [0, 1]) {
    const parts = sums ? (seat === attacker ? sum("AT", sums.attack) : sum("DF", sums.defense)) : [];
    if (sums) parts.unshift(element("p", "eyebrow one-line", scene.players[seat].name));
    byId(`${whose(scene, seat)}-sum`).replaceChildren(...parts);
  }
  const verdict = sums && [
    element("span", "eyebrow", caption),
    element("strong", isGoodNews ? "good" : "bad", sums.hits ? (isSettled ? words.hit : words.hits) : words.blocked),
    element("span", "", sums.hits && fill(words.damage, { count: sums.dp.total })),
  ];
  byId("verdict").replaceChildren(position.aerial ? element("span", "badge green", words.aerial) : "", ...(verdict ?? []));
}

function sum(stat, { total, terms }) {
  const lines = terms.map(({ origin, card, value }, index) => {
    const name = origin === "boost" ? words.boost : card ? nameOf(card) : words.byHand;
    return element("li", "", element("b", "", index ? signed(value) : value), element("span", "one-line", name));
  });
  return [element("p", "total", element("small", "", stat), total), element("ul", "terms bare-list", ...lines)];
}
