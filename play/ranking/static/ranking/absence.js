// Waiting for the others, letting a bot play for a person who is away, and coming back.
import { byId, element, fill, words } from "../games/page.js";
import { button, drawIdle } from "./prompt.js";

const stepAway = byId("step-away");
let timer;

export function withdrawOffers() {
  clearTimeout(timer);
  stepAway.disabled = true;
}

/** Here and below, `ask` sends a wish to the server. */
export function offerToStepAway({ winner, may_step_away, away, seat }, ask) {
  stepAway.hidden = winner !== null || !may_step_away || away.includes(seat);
  stepAway.disabled = false;
  stepAway.onclick = () => ask("step_away");
}

export function drawWaiting({ seat, players, view, away, patience }, held, ask) {
  const player = new Intl.ListFormat(document.documentElement.lang).format(view.deciding.map((each) => players[each]));
  const heading = fill(words.waiting, { player });
  // Not a primary button, which Enter would press.
  const offer = (wish, label, reason) => drawIdle(heading, held, button(label, "large", () => ask(wish)), element("p", "", reason));

  if (away.includes(seat)) return offer("come_back", words.comeBack, words.youAreAway);
  drawIdle(heading, held);
  if (patience !== null) timer = setTimeout(() => offer("go_on", words.goOn, words.keptWaiting), 1000 * patience);
}
