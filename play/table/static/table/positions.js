// The table after each event. Events name every move of a card, so this needs none of the rules.
const ZONES = ["hand", "yang", "yin", "discard", "damage", "character", "costume", "supports", "battle"];

/** A token is one physical card. Its `card` is a number, or null while the reader may not see it. */
function opening({ players }) {
  const tokens = (cards, prefix) => cards.map((card, index) => ({ id: `${prefix}${index}`, card }));
  return {
    turn: null,
    battle: null,
    aerial: false,
    sides: players.map(({ ladder, deck_size }, seat) => ({
      ...Object.fromEntries(ZONES.map((zone) => [zone, []])),
      character_deck: tokens(ladder, `${seat}c`).reverse(),
      deck: tokens(Array(deck_size).fill(null), `${seat}d`),
    })),
  };
}

function withMove(side, { source, target, card = null }, seesHand) {
  const from = side[source];
  const known = from.findLastIndex((token) => token.card === card);
  const index = known < 0 ? from.findLastIndex((token) => token.card === null) : known;
  const isHidden = target === "deck" || (target === "hand" && !seesHand);
  const token = { id: from.at(index).id, card: isHidden ? null : card };
  return { ...side, [source]: from.toSpliced(index, 1), [target]: [...side[target], token] };
}

function after(position, event, scene) {
  const next = { ...position };
  if (event.source) {
    const seesHand = event.seat === scene.seat || Boolean(scene.result);
    next.sides = position.sides.with(event.seat, withMove(position.sides[event.seat], event, seesHand));
  }
  if (event.kind === "turn") next.turn = { seat: event.seat, number: event.amount };
  if (event.kind === "attack") next.battle = null;
  if (event.kind === "battle") next.battle = { attacker: event.seat, sums: event.sums };
  if (["flight", "chain", "turn"].includes(event.kind)) next.aerial = event.kind === "flight";
  return next;
}

/** Position n is the table once n events have happened. */
export function positionsOf(scene) {
  const positions = [opening(scene)];
  for (const event of scene.events) positions.push(after(positions.at(-1), event, scene));
  return positions;
}
