// Stepping through a finished game.
import { byId, table, words } from "../games/page.js";
import { drawPrompt } from "./prompt.js";

export class Replay {
  constructor(screen) {
    const { result, seed, events, seat, is_player } = screen.scene;
    this.screen = screen;
    this.slider = Object.assign(byId("transport").querySelector("input"), { max: screen.end });
    this.watchButton = byId("transport").querySelector("[data-step=watch]");
    this.turnStarts = events.flatMap(({ kind }, index) => (kind === "turn" ? [index + 1] : []));
    this.steps = {
      "turn-back": () => this.go(this.turnStarts.findLast((start) => start < screen.step) ?? 0),
      back: () => this.go(Math.max(0, screen.step - 1)),
      watch: () => this.watch(),
      forward: () => this.forward(),
      "turn-forward": () => this.go(this.turnStarts.find((start) => start > screen.step) ?? screen.end),
    };
    this.keys = {
      ArrowUp: this.steps["turn-back"],
      ArrowLeft: this.steps.back,
      ArrowRight: this.steps.forward,
      ArrowDown: this.steps["turn-forward"],
      Home: () => this.go(0),
      End: () => this.go(screen.end),
    };

    table.classList.add("ended");
    byId("transport").hidden = false;
    byId("export").hidden = !result.has_record;
    byId("seed").textContent = seed ?? words.noSeed;
    byId("outcome").classList.toggle("won", result.winner === seat || !is_player);
    byId("outcome").querySelector("h2").textContent = result.heading;
    byId("outcome").querySelector("p").textContent = events.at(-1).text;
    this.slider.oninput = () => this.go(this.slider.valueAsNumber);
    for (const button of byId("transport").querySelectorAll("button")) button.onclick = this.steps[button.dataset.step];
    this.go(is_player ? screen.end : (this.turnStarts[0] ?? 0));
  }

  go(step) {
    this.screen.stop();
    this.screen.show(step);
    this.caption();
  }

  forward() {
    this.screen.stop();
    if (this.screen.step < this.screen.end) this.screen.stepForward();
    this.caption();
  }

  async watch() {
    if (this.screen.run) return this.go(this.screen.step);
    if (this.screen.step === this.screen.end) this.go(0);
    await this.screen.play(() => this.caption());
    return this.caption();
  }

  caption() {
    const { scene, step, run } = this.screen;
    this.slider.value = step;
    this.watchButton.ariaPressed = Boolean(run);
    drawPrompt({ text: scene.events[step - 1]?.text ?? words.dealing });
  }
}
