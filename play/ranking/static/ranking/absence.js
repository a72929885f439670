// Letting a bot play for a person who is away, and coming back.
import { byId, words } from "../games/page.js";

const line = byId("absence");
const [note, control] = line.children;
let timer;

/** `ask` sends a wish to the server. */
export function drawAbsence({ winner, seat, away, patience }, ask) {
  function offer(wish, label, text = "") {
    [note.textContent, control.textContent] = [text, label];
    control.className = text ? "button primary" : "button small quiet";
    control.onclick = () => ask(wish);
  }

  clearTimeout(timer);
  line.hidden = winner !== null;
  if (line.hidden) return;
  if (away.includes(seat)) offer("come_back", words.comeBack, words.youAreAway);
  else offer("step_away", words.stepAway);
  if (patience !== null) timer = setTimeout(() => offer("go_on", words.goOn, words.keptWaiting), 1000 * patience);
}
