// The counts, which follow each edit at once, and the server's verdict, which follows each save.
import { take } from "./actions.js";
import { cards, deck, linesIn, queue, size, watch } from "./deck.js";
import { byId, drawList, setText, words } from "./elements.js";

const verdict = byId("verdict");
const isCurrent = () => !queue.pending.some(({ operation }) => !["notes", "rename", "tag"].includes(operation.do));

function drawCount(id, count) {
  const { least, most } = byId(id).dataset;
  byId(id).classList.toggle("over", count > most);
  byId(id).classList.toggle("under", count < least);
  setText(byId(id).querySelector("b"), count);
}

function drawColors(battle) {
  const bar = byId("color-bar");
  let x = 0;
  for (const stripe of bar.children) {
    const width = size(battle.filter((line) => cards.get(line.card).color === stripe.dataset.color));
    stripe.setAttribute("x", x);
    stripe.setAttribute("width", width);
    x += width;
  }
  bar.viewBox.baseVal.width = Math.max(x, byId("battle-count").dataset.most);
}

function drawRemark(element, parts, remark) {
  element.className = `remark ${remark.tone}`;
  setText(parts.message, remark.message);
  drawList(parts.fixes, "fix", remark.fixes, (fix) => fix.label, (button, _, fix) => {
    setText(button, fix.label);
    // A fix is worked out for the saved deck, so it must not be applied on top of anything else.
    button.onclick = () => isCurrent() && take(fix.steps);
  });
}

watch(() => {
  const battle = linesIn("battle");
  drawCount("battle-count", size(battle));
  drawCount("character-count", size(linesIn("characters")));
  drawCount("costume-count", size(battle.filter((line) => cards.get(line.card).kind === "costume")));
  drawColors(battle);

  // What the server last said may be untrue of cards that it has not seen.
  const isStale = Boolean(queue.trouble) && !isCurrent();
  const { legal, outcome, remarks, lacking } = isStale ? { legal: null, outcome: words.unchecked, remarks: [], lacking: "" } : deck;
  verdict.dataset.legal = legal;
  verdict.classList.toggle("stale", isStale);
  setText(byId("outcome"), outcome);
  setText(byId("remark-count"), remarks.length || "");
  drawList(byId("remarks"), "remark", remarks, (remark) => remark.code, drawRemark);
  byId("lacking").hidden = !lacking;
  setText(byId("lacking-text"), lacking);
});

function unfold(isOpen) {
  byId("verdict-summary").ariaExpanded = isOpen;
  byId("verdict-body").hidden = !isOpen;
}
unfold(matchMedia("(width > 56rem)").matches);
byId("verdict-summary").addEventListener("click", () => unfold(byId("verdict-body").hidden));
addEventListener("collection-changed", () => queue.sync());
