// A game in progress: sending moves, and playing what they led to.
import { answerTo } from "../games/answers.js";
import { table, words } from "../games/page.js";
import { watchGame } from "../games/polling.js";
import { post } from "../js/requests.js";
import { drawWaiting, offerToStepAway, withdrawOffers } from "./absence.js";
import { askForChoice } from "./choosing.js";
import { askForPick } from "./picking.js";
import { button, drawIdle, prompt } from "./prompt.js";

const TITLE = document.title;

function without(held, played) {
  return held.filter((card, index) => !(played.includes(card) && held.indexOf(card) === index));
}

export class Live {
  /** Exchanges with the server, and the playing of their events, take turns. */
  queue = Promise.resolve();
  /** The ticket of the decision that is on show. A rival's pick must not clear a half-made one. */
  asked = null;

  constructor(screen, onEnd) {
    Object.assign(this, { screen, onEnd });
    const { poll, scene } = table.dataset;
    const catchUp = () => this.exchange(() => fetch(`${scene}?since=${screen.end}`));
    if (poll) this.stopWatching = watchGame(poll, () => screen.scene.revision, catchUp);
    this.keys = {
      Escape: () => screen.stop(),
      Enter: () => prompt.querySelector(".primary")?.click(),
      ...Object.fromEntries([..."123456789"].map((digit, index) => [digit, () => this.press(index)])),
    };
    this.settle();
  }

  press(index) {
    const input = prompt.querySelectorAll("input")[index];
    input?.focus();
    input?.click();
  }

  send(move) {
    const { screen } = this;
    const { ticket } = screen.scene;
    table.ariaBusy = true;
    // On a phone, a long list of choices may have pushed the seats under the stage.
    scrollTo({ top: 0 });
    this.exchange(() => post(table.dataset.move, { since: screen.end, ticket, move }), Array.isArray(move) ? move : []);
  }

  ask(wish) {
    this.exchange(() => post(table.dataset.away, { since: this.screen.end, wish }));
  }

  exchange(request, played = []) {
    const { screen } = this;
    this.queue = this.queue.then(async () => {
      const scene = !screen.hasEnded && (await answerTo(request()));
      if (scene) {
        const kept = without(this.held, played);
        screen.load(scene);
        if (screen.at < screen.end && !document.hidden) await this.playOn(kept);
        this.settle();
      }
      table.ariaBusy = false;
    });
    return this.queue;
  }

  get held() {
    const { view, seat } = this.screen.scene;
    return view?.players[seat].hand ?? [];
  }

  /**
   * Only the cards that were `kept` are shown, since new ones are drawn after these events.
   * The pauses stay even without motion, or nobody would see the hands.
   */
  async playOn(kept) {
    table.ariaBusy = true;
    this.asked = null;
    withdrawOffers();
    drawIdle("", kept, button(words.skip, "large", () => this.screen.stop()));
    await this.screen.play();
  }

  settle() {
    const { screen } = this;
    const { menu, ticket } = screen.scene;
    const ask = (wish) => this.ask(wish);
    screen.show(screen.end);
    document.title = menu && table.dataset.poll ? `${words.yourMove} · ${TITLE}` : TITLE;
    withdrawOffers();
    offerToStepAway(screen.scene, ask);
    if (screen.hasEnded) {
      this.stopWatching?.();
      this.onEnd();
    } else if (!menu) {
      drawWaiting(screen.scene, this.held, ask);
    } else if (this.asked !== ticket) {
      const send = (move) => this.send(move);
      if (menu.phase === "picking") askForPick(menu, this.held, send);
      else askForChoice(menu, screen, send);
    }
    this.asked = menu ? ticket : null;
  }
}
