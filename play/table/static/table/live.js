// A game in progress: sending moves, and playing what they led to.
import { answerTo } from "../games/answers.js";
import { byId, fill, prefersStillness, table, words } from "../games/page.js";
import { watchGame } from "../games/polling.js";
import { post } from "../js/requests.js";
import { read } from "./cards.js";
import { offerChanges } from "./changes.js";
import { finishLesson, teach } from "./coach.js";
import { Decision } from "./decision.js";
import { drawPrompt, promptButton } from "./prompt.js";

const TITLE = document.title;

export class Live {
  decision = null;

  constructor(screen, onEnd) {
    Object.assign(this, { screen, onEnd });
    this.keys = {
      ArrowLeft: () => this.decision?.selectNext(-1),
      ArrowRight: () => this.decision?.selectNext(1),
      Escape: () => (this.decision ? this.decision.select(-1) : screen.stop()),
      p: () => this.decision?.pass(),
      r: () => read(this.decision?.selected?.card),
      u: () => byId("undo")?.click(),
      h: () => byId("hint")?.click(),
      ...Object.fromEntries([..."123456789"].map((digit, index) => [digit, () => this.decision?.select(index)])),
    };
    byId("undo")?.addEventListener("click", () => this.send("undo"));
    byId("hint")?.addEventListener("click", () => this.hint());
    byId("resign").onclick = ({ currentTarget }) => confirm(currentTarget.dataset.question) && this.send("resign");
    offerChanges(() => ({ seat: screen.scene.seat, sides: screen.position.sides }), (change) => this.send(change));
    if (table.dataset.poll) this.stopWatching = watchGame(table.dataset.poll, () => screen.scene.revision, () => this.catchUp());

    const isFresh = screen.scene.revision <= 2 && screen.scene.ticket === "0.0";
    screen.show(isFresh ? 0 : screen.end);
    this.playOn();
  }

  /** Exchanges with the server, and the playing of their events, happen one at a time. */
  get isBusy() {
    return table.ariaBusy === "true";
  }

  get progress() {
    return { since: this.screen.end, rewinds: this.screen.scene.rewinds };
  }

  async send(move) {
    if (this.isBusy) return;
    finishLesson();
    await this.exchange(post(table.dataset.move, { ...this.progress, ticket: this.screen.scene.ticket, move }));
  }

  async catchUp() {
    if (this.isBusy) return;
    await this.exchange(fetch(`${table.dataset.scene}?${new URLSearchParams(this.progress)}`));
  }

  async exchange(request) {
    const { screen } = this;
    table.ariaBusy = true;
    const scene = await answerTo(request);
    if (scene) {
      const wasRewound = scene.rewinds !== screen.scene.rewinds;
      screen.load(scene);
      if (wasRewound) screen.show(screen.end);
    }
    await this.playOn();
  }

  async playOn() {
    const { screen } = this;
    table.ariaBusy = true;
    this.decision = null;
    teach([]);
    if (!prefersStillness() && !document.hidden) {
      const skip = promptButton(words.skip, () => screen.stop(), "quiet");
      await screen.play(({ text }) => drawPrompt({ text, buttons: [skip] }));
    }
    screen.show(screen.end);
    document.title = screen.scene.menu && table.dataset.poll ? `${words.yourMove} · ${TITLE}` : TITLE;
    if (screen.scene.result) {
      this.stopWatching?.();
      this.onEnd();
    } else {
      this.ask();
    }
    table.ariaBusy = false;
  }

  ask() {
    const { scene, position } = this.screen;
    if (byId("undo")) byId("undo").disabled = !scene.can_undo;
    teach(scene.lessons);
    if (!scene.menu) {
      drawPrompt({ text: fill(words.waiting, { player: scene.players[1 - scene.seat].name }) });
      return;
    }
    this.decision = new Decision(scene.menu, position.sides[scene.seat].hand, {
      onMove: (move) => this.send(move),
      onPreview: (offer) => this.screen.preview(offer),
    });
  }

  async hint() {
    const { decision } = this;
    if (!decision || this.isBusy) return;
    byId("prompt-note").textContent = words.thinking;
    const hint = await answerTo(post(table.dataset.hint, {}));
    if (decision !== this.decision) return;
    const offer = decision.menu.offers.find(({ move }) => move === hint?.move);
    if (!offer) return decision.draw();
    const chance = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" }).format(hint.chance);
    decision.advise(offer.move, fill(words.hint, { move: offer.label, chance }));
  }
}
