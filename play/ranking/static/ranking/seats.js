// Each player's place at the table, with the cards in front of them.
import { byId, element, fill, prefersStillness, words } from "../games/page.js";
import { blankCards, hands, tinyCards } from "./cards.js";
import { scoreOf } from "./positions.js";

const SHAKE = { translate: ["0", "-5px", "5px", "-4px", "3px", "0"] };

/** The cards, a state and a note. `view` is given only when the position is the present one. */
function contents(seat, position, scene, view) {
  const shown = position.shown?.[seat];
  const activity = view?.deciding.includes(seat) && (seat === scene.seat ? words.yourMove : words.thinking);
  if (position.event?.kind === "end") {
    const score = scoreOf(seat, position.ranking, position.owners);
    const standing = fill(scene.players.length === 2 ? words.sum : words.rank, { sum: score, rank: score });
    return [tinyCards(shown.cards), standing, hands[shown.hand].name];
  }
  if (shown) return [tinyCards(shown.cards), hands[shown.hand].name, shown.collided ? words.collided : activity];
  const before = position.shownBefore?.[seat];
  const note = before && fill(words.lastHand, { hand: hands[before.hand].name });
  const player = view?.players[seat];
  if (player?.has_picked) return [player.played ? tinyCards(player.played) : blankCards("face-down"), words.ready, note];
  return [blankCards("missing"), activity, note];
}

function drawSeat(seat, position, scene, view) {
  const [cards, state, note] = contents(seat, position, scene, view);
  const [isMine, hasEnded] = [seat === scene.seat, position.event?.kind === "end"];
  const place = element(
    "li",
    "seat",
    element("p", "seat-name", element("b", "seat-number", isMine ? words.you : seat + 1), element("span", "one-line", scene.players[seat])),
    !hasEnded && seat === position.leader && element("span", "badge blue leads", words.leads),
    scene.winner === null && scene.away.includes(seat) && element("span", "badge away", words.away),
    cards,
    element("div", "", element("p", "seat-state", state), element("p", "seat-note", note)),
  );
  place.title = scene.players[seat];
  place.classList.toggle("mine", isMine);
  place.classList.toggle("winner", hasEnded && seat === scene.winner);
  place.classList.toggle("collided", !hasEnded && Boolean(position.shown?.[seat].collided));
  place.classList.toggle("acting", view ? view.deciding.includes(seat) : position.event?.seat === seat);
  return place;
}

export function drawSeats(position, scene, view) {
  byId("seats").replaceChildren(...scene.players.map((_, seat) => drawSeat(seat, position, scene, view)));
}

export function turnCardsOver() {
  if (prefersStillness()) return;
  for (const seat of byId("seats").children) {
    seat.querySelectorAll(".produce").forEach((card, index) => {
      card.animate({ transform: ["rotateY(90deg) scale(1.3)", "none"] }, { duration: 300, delay: 130 * index, fill: "backwards" });
    });
    if (seat.matches(".collided")) seat.animate(SHAKE, { duration: 400, delay: 650 });
  }
}
