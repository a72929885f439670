// Shows any moment of the game, and plays from one to the next.
import { byId, element, fill, words } from "../games/page.js";
import { hands, tinyCards } from "./cards.js";
import { aimedAt, positionAfter } from "./positions.js";
import { drawSeats, turnCardsOver } from "./seats.js";
import { celebrate, drawOwners, drawRanking } from "./stage.js";

const PAUSE_MS = { take_idol: 500, round: 400, reshuffle: 500, show: 1900, genocide: 1800 };
const USUAL_PAUSE_MS = 1150;

function captionOf(event) {
  if (event?.kind !== "show") return event?.text ?? "";
  const collisions = event.hands.filter((hand) => hand.collided).length;
  return collisions === event.hands.length ? words.allCollided : collisions ? words.someCollided : words.handsShown;
}

export function drawGuide() {
  for (const [kind, { name, effect, example }] of Object.entries(hands)) {
    const line = element("li", "", tinyCards(example), element("strong", "", name), element("span", "hint", effect));
    line.dataset.hand = kind;
    byId("guide").append(line);
  }
}

export class Screen {
  events = [];
  /** How many events have been shown. */
  at = 0;
  /** Stands for the playing that is under way, if any. */
  playing = null;

  load(scene) {
    this.scene = scene;
    this.events.splice(scene.since, Infinity, ...scene.events);
  }

  get end() {
    return this.events.length;
  }

  get hasEnded() {
    return this.scene.winner !== null;
  }

  show(at) {
    const { scene } = this;
    this.at = at;
    const position = (this.position = positionAfter(this.events.slice(0, at)));
    const { event, round } = position;
    const roundName = position.isRanked ? fill(words.round, { round: Math.max(round, 1), rounds: scene.rounds }) : words.choosingIdols;
    byId("round").textContent = event?.kind === "end" ? words.finalRanking : roundName;
    byId("pips").replaceChildren(...Array.from({ length: scene.rounds }, (_, index) => element("span", index < round ? "past" : "")));
    byId("stage").classList.toggle("unranked", !position.isRanked);
    if (byId("caption").textContent !== captionOf(event)) byId("caption").textContent = captionOf(event);
    drawOwners(position.owners, scene);
    drawSeats(position, scene, at === this.end ? scene.view : null);
    this.preview(null);
    this.drawLog();
  }

  /** Shows what an offer would do, or with none, how things stand. */
  preview(offer) {
    const { ranking, event } = this.position;
    byId("previewing").hidden = !offer?.ranking;
    if (offer) return drawRanking(offer.ranking ?? ranking, ranking, aimedAt(offer.verb, offer.target));
    const from = event?.round ? this.events[this.at - 2].ranking : ranking;
    drawRanking(ranking, from, aimedAt(event?.kind, event?.target));
  }

  drawLog() {
    const log = byId("log");
    if (log.children.length === this.at) return;
    while (log.children.length > this.at) log.lastChild.remove();
    log.append(...this.events.slice(log.children.length, this.at).map(({ kind, text }) => element("li", kind, text)));
    log.scrollTop = log.scrollHeight;
  }

  step() {
    this.show(this.at + 1);
    const { event, ranking, owners } = this.position;
    if (event.kind === "show") turnCardsOver();
    if (event.kind === "end") celebrate(ranking.find((idol) => owners.get(idol) === this.scene.winner));
  }

  /** Steps to the end, unless it is stopped. */
  async play(onStep = () => {}) {
    const playing = (this.playing = {});
    while (this.playing === playing && this.at < this.end) {
      this.step();
      onStep();
      if (this.at === this.end) break;
      await new Promise((wake) => {
        playing.wake = wake;
        setTimeout(wake, PAUSE_MS[this.position.event.kind] ?? USUAL_PAUSE_MS);
      });
    }
  }

  stop() {
    this.playing?.wake?.();
    this.playing = null;
  }
}
