// What the table looks like after some of a game's events.
import { cast } from "./cards.js";

/** The idols that a step, or the taking of an idol, is aimed at. */
export function aimedAt(verb, target) {
  if (target === undefined) return [];
  if (!verb.endsWith("attribute")) return [target];
  return [...cast.idols.keys()].filter((idol) => cast.idols[idol].attributes.includes(target));
}

export function positionAfter(events) {
  const last = events.at(-1);
  const position = {
    event: last,
    round: last?.round ?? 0,
    ranking: last?.ranking ?? [...cast.idols.keys()],
    owners: new Map(),
    isRanked: false,
    leader: null,
    shown: null,
    shownBefore: null,
  };
  for (const event of events) {
    if (event.kind === "take_idol") position.owners.set(event.idol, event.seat);
    else if (event.kind === "deal") position.isRanked = true;
    else if (event.kind === "show") position.shown = event.hands;
    else if (event.kind === "round") Object.assign(position, { leader: event.seat, shownBefore: position.shown, shown: null });
  }
  return position;
}

/** A seat's rank, or with three idols the sum of their ranks. */
export function scoreOf(seat, ranking, owners) {
  return ranking.reduce((sum, idol, place) => sum + (owners.get(idol) === seat ? place + 1 : 0), 0);
}
