// Cards glide to where they are drawn next, and each event is given time to be seen.
import { byId, prefersStillness, table } from "../games/page.js";
import { face } from "./cards.js";
import { whose } from "./sides.js";

const GLIDE_MS = 340;
const PAUSE_MS = {
  turn: 450, draw: 170, attack: 750, defend: 750, no_defense: 350, battle: 1100, damage: 420, character: 480,
  support: 1200, swap: 900, cycle: 900, ability: 1200, effect: 1000, chain: 700, flight: 700, modifier: 500,
};
const USUAL_PAUSE_MS = 260;
const OWN_PLAYS = ["attack", "defend", "no_defense", "support", "swap", "cycle", "ability", "chain", "flight"];
const SPOTLIT = ["support", "swap", "cycle", "ability", "effect"];

export const isQuick = () => localStorage.getItem("dojo-quick") === "true";
const pace = (ms) => (isQuick() ? ms * 0.4 : ms);

const isOwnPlay = (scene, event) => !scene.result && event.seat === scene.seat && OWN_PLAYS.includes(event.kind);

export function pauseAfter(scene, event) {
  if (event.turn === 0) return 70;
  return pace(isOwnPlay(scene, event) ? GLIDE_MS : (PAUSE_MS[event.kind] ?? USUAL_PAUSE_MS));
}

function zoneElement(scene, seat, zone) {
  return byId(`${whose(scene, seat)}-${zone}`) ?? byId("hand");
}

function tokenBoxes() {
  const shown = [...table.querySelectorAll("[data-token]")];
  return new Map(shown.map((card) => [card.dataset.token, { card, box: card.getBoundingClientRect() }]));
}

/** Runs `draw`, then moves each card from where it was. One that was out of sight comes from its zone. */
export function glide(scene, event, draw) {
  if (prefersStillness()) return draw();
  const before = tokenBoxes();
  draw();
  for (const card of table.querySelectorAll("[data-token]")) card.getAnimations().forEach((each) => each.cancel());
  const target = event.source && zoneElement(scene, event.seat, event.target);
  for (const [id, { card, box }] of tokenBoxes()) {
    const from = before.get(id)?.box ?? (target?.contains(card) && zoneElement(scene, event.seat, event.source).getBoundingClientRect());
    if (!from || !box.height || (from.x === box.x && from.y === box.y)) continue;
    const translate = `${from.x + from.width / 2 - box.x - box.width / 2}px ${from.y + from.height / 2 - box.y - box.height / 2}px`;
    const frames = { translate: [translate, "0 0"], scale: [from.height / box.height, 1] };
    card.animate(target?.contains(card) ? { ...frames, zIndex: [9, 9] } : frames, { duration: pace(GLIDE_MS), easing: "ease-out" });
  }
  flourish(scene, event);
}

function flourish(scene, event) {
  const pop = (id) => byId(id).animate({ scale: [1.5, 1], opacity: [0, 1] }, { duration: 240, easing: "ease-out" });
  if (event.kind === "battle") pop("verdict");
  if (event.kind === "turn") pop("turn");
  if (event.kind === "damage") {
    const frames = { translate: ["0", "-7px", "6px", "-3px", "0"], backgroundColor: ["#c8372d55", "#c8372d00"] };
    zoneElement(scene, event.seat, "side").animate(frames, 380);
  }
  if (event.kind === "character" && event.turn) {
    zoneElement(scene, event.seat, "character").animate({ filter: ["brightness(2) drop-shadow(0 0 14px gold)", "none"] }, 700);
  }
}

/** Holds up a card that acts outside a battle, or whose text is resolving. */
export function spotlight(scene, event) {
  const isLit = Boolean(event?.card) && SPOTLIT.includes(event.kind) && !isOwnPlay(scene, event);
  byId("spotlight").hidden = !isLit;
  byId("spotlight").replaceChildren(isLit ? face(event.card) : "");
}
