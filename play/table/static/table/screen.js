// Shows any point of a game, and plays from one point to another.
import { byId, words } from "../games/page.js";
import { drawBattle, drawTurn } from "./arena.js";
import { cards, inspect } from "./cards.js";
import { drawHand } from "./decision.js";
import { clearLog, drawLog } from "./log.js";
import { glide, pauseAfter, spotlight } from "./motion.js";
import { positionsOf } from "./positions.js";
import { drawSide } from "./sides.js";

const TIMINGS = { turn: "draw", swap: "standby", cycle: "standby", ability: "standby", support: "support", attack: "battle" };
const WORTH_READING = ["attack", "defend", "support", "swap", "effect"];

export class Screen {
  scene = { events: [] };
  /** How many events have been shown. */
  step = 0;
  /** Stands for the playing that is under way, if any. */
  run = null;

  get end() {
    return this.scene.events.length;
  }

  get position() {
    return this.positions[this.step];
  }

  /** A scene holds the events from its `since` on. */
  load(scene) {
    Object.assign(cards, scene.cards);
    if (scene.since === 0) clearLog();
    this.scene = { ...scene, events: [...this.scene.events.slice(0, scene.since), ...scene.events] };
    this.positions = positionsOf(this.scene);
    this.step = Math.min(this.step, this.end);
    const unscripted = Object.values(cards).filter((card) => card.unscripted);
    byId("unscripted").textContent = unscripted.map((card) => card.name).join(" · ") || words.allSimulated;
    byId("unscripted-warning").hidden = !unscripted.length;
  }

  show(step) {
    this.step = step;
    const { scene, position } = this;
    const isNow = step === this.end && !scene.result;
    const timing = TIMINGS[scene.events.slice(0, step).findLast(({ kind }) => kind in TIMINGS)?.kind];
    position.sides.forEach((side, seat) => drawSide(scene, seat, side, isNow ? scene.modifiers[seat] : []));
    drawHand(position.sides[scene.seat].hand);
    drawTurn(scene, position, isNow ? scene.timing : timing);
    drawBattle(scene, position, isNow && scene.sums);
    drawLog(scene, step);
    spotlight(scene, null);
    byId("picker").hidden = true;
    byId("outcome").hidden = !(scene.result && step === this.end);
    if (!byId("inspector").firstChild) inspect(position.sides[scene.seat].character[0]?.card);
  }

  preview(offer) {
    drawBattle(this.scene, this.position, this.scene.sums, offer);
  }

  stepForward() {
    const event = this.scene.events[this.step];
    glide(this.scene, event, () => this.show(this.step + 1));
    spotlight(this.scene, event);
    if (WORTH_READING.includes(event.kind)) inspect(event.card);
    return event;
  }

  /** Plays to the end, unless it is stopped. */
  async play(onEvent) {
    this.stop();
    const run = (this.run = {});
    while (this.run === run && this.step < this.end) {
      const event = this.stepForward();
      onEvent(event);
      await new Promise((wake) => setTimeout((run.wake = wake), pauseAfter(this.scene, event)));
    }
    if (this.run === run) this.run = null;
  }

  stop() {
    this.run?.wake?.();
    this.run = null;
  }
}
