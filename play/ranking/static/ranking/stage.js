// The nine idols in a row, and how they move.
import { byId, element, prefersStillness, words } from "../games/page.js";
import { emblem } from "./cards.js";

const MOVE_MS = 650;
const SPARKS = 36;

const row = byId("idols");
export const idols = [...row.children];

/** Slides each idol from wherever it is now, even in mid-move. Those that are `lit` leap over the rest. */
function arrange(ranking, lit) {
  if (ranking.every((idol, place) => row.children[place] === idols[idol])) return;
  const before = idols.map((idol) => idol.getBoundingClientRect().left);
  for (const idol of idols) for (const animation of idol.getAnimations()) animation.cancel();
  row.append(...ranking.map((idol) => idols[idol]));
  if (prefersStillness()) return;
  idols.forEach((idol, number) => {
    const from = before[number] - idol.getBoundingClientRect().left;
    if (Math.abs(from) < 1) return;
    const leap = lit.includes(number) ? [{ transform: `translate(${from / 2}px, -12px) scale(1.1)` }] : [];
    idol.animate([{ transform: `translateX(${from}px)` }, ...leap, { transform: "none" }], { duration: MOVE_MS, easing: "ease-in-out" });
  });
}

/** Each idol is marked with how far it has come since the ranking `from`. */
export function drawRanking(ranking, from, lit) {
  arrange(ranking, lit);
  idols.forEach((idol, number) => {
    const gain = from.indexOf(number) - ranking.indexOf(number);
    const shift = idol.querySelector(".shift");
    shift.className = `shift ${gain > 0 ? "good" : "bad"}`;
    shift.textContent = gain ? `${gain > 0 ? "▲" : "▼"}${Math.abs(gain)}` : "";
    idol.classList.toggle("lit", lit.includes(number));
  });
}

export function drawOwners(owners, { seat, players }) {
  idols.forEach((idol, number) => {
    const owner = owners.get(number);
    const rival = owners.has(number) ? [element("b", "", owner + 1), element("span", "", players[owner])] : [];
    idol.classList.toggle("owned", owners.has(number));
    idol.classList.toggle("mine", owner === seat);
    idol.querySelector(".owner").replaceChildren(...(owner === seat ? [element("span", "", words.you)] : rival));
  });
}

export function celebrate(idol) {
  if (prefersStillness()) return;
  for (let count = 0; count < SPARKS; count++) {
    const spark = element("span", `spark tone-${count % 5}`, emblem("attribute-2"));
    const [angle, reach] = [Math.random() * 2 * Math.PI, 60 + Math.random() * 220];
    const end = { translate: `${Math.cos(angle) * reach}px ${Math.sin(angle) * reach * 0.6}px`, rotate: "270deg", opacity: 0 };
    idols[idol].append(spark);
    spark.animate(end, { duration: 1200 + Math.random() * 900, easing: "ease-out" }).onfinish = () => spark.remove();
  }
}
