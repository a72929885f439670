// A finished game: who won, and stepping through it.
import { byId, fill, words } from "../games/page.js";

export function startReplay(screen) {
  const { winner, seat, players } = screen.scene;
  const [scrub, watch] = [byId("scrub"), byId("watch")];
  const follow = () => (scrub.value = screen.at);

  function go(at) {
    screen.stop();
    if (at === screen.at + 1 && at <= screen.end) screen.step();
    else screen.show(Math.max(0, Math.min(screen.end, at)));
    follow();
  }

  watch.onclick = async () => {
    if (watch.ariaPressed === "true") return screen.stop();
    if (screen.at === screen.end) go(0);
    watch.ariaPressed = true;
    await screen.play(follow);
    watch.ariaPressed = false;
  };
  scrub.oninput = () => go(scrub.valueAsNumber);
  byId("back").onclick = () => go(screen.at - 1);
  byId("forward").onclick = () => go(screen.at + 1);

  byId("verdict").textContent = winner === seat ? words.youWin : fill(words.theyWin, { player: players[winner] });
  byId("prompt").hidden = true;
  byId("ending").hidden = false;
  scrub.max = screen.end;
  go(screen.end);
  byId("log").scrollTop = byId("log").scrollHeight;
  return { ArrowLeft: byId("back").onclick, ArrowRight: byId("forward").onclick };
}
