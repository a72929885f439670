// The deck as the user should see it: what the server last said, with the unsaved edits on top.
import { EditQueue } from "./queue.js";

const MAX_COPIES = 99;
const root = document.getElementById("builder");
const initial = JSON.parse(document.getElementById("deck-state").textContent);

export const queue = new EditQueue(root.dataset.editAddress, root.dataset.storagePrefix, initial);
export const cards = new Map();
export const owned = new Map();
export const deck = {};

const watchers = [];

/** Calls back now, and whenever the deck changes. */
export function watch(callback) {
  watchers.push(callback);
  callback();
}

export function learn({ cards: facts, owned: counts }) {
  for (const card of facts) cards.set(card.id, card);
  for (const [id, count] of Object.entries(counts)) owned.set(Number(id), count);
}

function counted(lines, { zone, card, by }) {
  const line = lines.find((each) => each.zone === zone && each.card === card);
  const copies = Math.min((line?.copies ?? 0) + by, MAX_COPIES);
  const others = lines.filter((each) => each !== line);
  const printing = lines.find((each) => each.card === card)?.printing;
  return copies > 0 && cards.has(card) ? [...others, { zone, card, copies, printing }] : others;
}

// A pasted list is missing here: only the server can read one.
const foreseen = {
  count: ({ lines }, { steps }) => ({ lines: steps.reduce(counted, lines) }),
  reprint: ({ lines }, { card, printing }) => ({
    lines: lines.map((line) => (line.card === card ? { ...line, printing } : line)),
  }),
  rename: (_, { text }) => ({ name: text }),
  notes: (_, { text }) => ({ notes: text }),
  tag: ({ tags }, { add = [], remove = [] }) => ({ tags: [...new Set([...tags, ...add])].filter((tag) => !remove.includes(tag)) }),
};

function project() {
  let now = queue.state;
  const past = [];
  let future = [];
  for (const { operation } of queue.pending) {
    const [from, to] = operation.do === "undo" ? [past, future] : [future, past];
    if (operation.do !== "undo" && operation.do !== "redo") {
      past.push(now);
      future = [];
      now = { ...now, redoable: 0, ...foreseen[operation.do]?.(now, operation) };
    } else if (from.length) {
      to.push(now);
      now = from.pop();
    } else {
      const by = operation.do === "undo" ? 1 : -1;
      now = { ...now, undoable: now.undoable - by, redoable: now.redoable + by };
    }
  }
  // Without the server, only what was done since can be seen to be undone.
  const canUndo = past.length > 0 || (!queue.trouble && now.undoable > 0);
  const canRedo = future.length > 0 || (!queue.trouble && now.redoable > 0);
  Object.assign(deck, now, { canUndo, canRedo });
}

let learnt;
function refresh() {
  if (learnt !== queue.state) learn((learnt = queue.state));
  project();
  for (const callback of watchers) callback();
}
queue.addEventListener("change", refresh);
refresh();

export const linesIn = (zone) => deck.lines.filter((line) => line.zone === zone);
export const size = (lines) => lines.reduce((sum, line) => sum + line.copies, 0);

/** In one zone, or else in both decks together. */
export function copiesOf(id, zone) {
  return size(deck.lines.filter((line) => line.card === id && (zone ? line.zone === zone : line.zone !== "maybe")));
}

export function printingOf(id) {
  const chosen = deck.lines.find((line) => line.card === id)?.printing;
  const { printings } = cards.get(id);
  return printings.find((printing) => printing.id === chosen) ?? printings[0];
}

export const atLevel = (level) => linesIn("characters").filter((line) => cards.get(line.card).level === level);
