// What a user can do to a card, by pointer or by key. Each is one edit, so one undo takes it back.
import { atLevel, cards, copiesOf, deck, queue } from "./deck.js";

export function take(steps) {
  const effective = steps.filter(({ zone, card, by }) => by > 0 || (by < 0 && copiesOf(card, zone)));
  if (effective.length) queue.add({ do: "count", steps: effective });
}

/** With no zone, a character takes its level's place if that is free, and leaves the battle deck first. */
export function change(card, by, zone) {
  if (zone) return take([{ zone, card, by }]);
  const { level } = cards.get(card);
  const joins = by > 0 && level && !atLevel(level).length;
  const ladder = joins ? 1 : Math.min(0, by + copiesOf(card, "battle"));
  take([
    { zone: "characters", card, by: ladder },
    { zone: "battle", card, by: by - ladder },
  ]);
}

export function setCount(card, count, zone) {
  change(card, count - copiesOf(card, zone), zone);
}

/** Puts a character in its level's place, instead of whoever is there, or takes it out again. */
export function toggleOnLadder(card) {
  const { level, kind } = cards.get(card);
  if (copiesOf(card, "characters")) return setCount(card, 0, "characters");
  if (kind && kind !== "character") return;
  const displaced = level ? atLevel(level).map((line) => ({ zone: line.zone, card: line.card, by: -line.copies })) : [];
  take([...displaced, { zone: "characters", card, by: 1 }]);
}

/** From the search, one copy joins the maybe list. In the deck, the whole line moves there or back. */
export function toggleMaybe(card, zone) {
  if (!zone) return change(card, 1, "maybe");
  const by = copiesOf(card, zone);
  take([
    { zone, card, by: -by },
    { zone: zone === "maybe" ? "battle" : "maybe", card, by },
  ]);
}

export const undo = () => deck.canUndo && queue.add({ do: "undo" });
export const redo = () => deck.canRedo && queue.add({ do: "redo" });
