// Choosing one of several offers, each with the ranking that it would leave.
import { element, fill, words } from "../games/page.js";
import { cast, emblem, tinyCards } from "./cards.js";
import { scoreOf } from "./positions.js";
import { button, drawPrompt } from "./prompt.js";
import { idols } from "./stage.js";

const namesAttribute = ({ verb }) => verb.endsWith("attribute");

function nameOf(offer) {
  if (offer.cards) return tinyCards(offer.cards);
  const { target, label } = offer;
  const [tone, picture] = namesAttribute(offer) ? [target, "attribute"] : [cast.idols[target].attributes[0], "idol"];
  return element("span", `offer-name tone-${tone}`, emblem(`${picture}-${target}`), label);
}

/** The ranking in small: a star for the player's own idols, and a seat's number for each rival's. */
function strip(ranking, owners, seat) {
  const cells = ranking.map((idol) => {
    if (!owners.has(idol)) return element("span", "");
    return owners.get(idol) === seat ? element("span", "mine", "★") : element("span", "owned", owners.get(idol) + 1);
  });
  return Object.assign(element("span", "strip", ...cells), { ariaHidden: true });
}

function outcomeOf(offer, { position, scene }) {
  if (offer.cards) return [];
  if (!offer.ranking) {
    return [element("span", "offer-note", cast.idols[offer.target].attributes.map((each) => cast.attributes[each]).join(" · "))];
  }
  const [before, after] = [position.ranking, offer.ranking].map((ranking) => scoreOf(scene.seat, ranking, position.owners));
  const change = fill(scene.players.length === 2 ? words.yourSum : words.yourRank, { before, after });
  const text = String(offer.ranking) === String(position.ranking) ? words.noChange : change;
  const tone = after < before ? "good" : after > before ? "bad" : "";
  return [element("span", `offer-note ${tone}`, text), strip(offer.ranking, position.owners, scene.seat)];
}

export function askForChoice(menu, screen, send) {
  const place = ({ target }) => screen.position.ranking.indexOf(target);
  const aimsAtIdols = menu.offers[0].verb.endsWith("idol");
  const offers = aimsAtIdols ? menu.offers.toSorted((one, other) => place(one) - place(other)) : menu.offers;
  const radios = offers.map(() => Object.assign(element("input", ""), { type: "radio", name: "offer" }));
  const chosen = () => offers[radios.findIndex((radio) => radio.checked)];
  const confirm = Object.assign(button(words.confirm, "primary large"), { disabled: true });
  const note = element("p", "", offers[0].ranking ? words.previewHint : words.chooseOne);

  const tiles = offers.map((offer, index) => {
    const tile = element("label", "offer", radios[index], nameOf(offer), ...outcomeOf(offer, screen));
    tile.onpointerenter = ({ pointerType }) => pointerType === "mouse" && screen.preview(offer);
    return tile;
  });
  const body = element("div", namesAttribute(offers[0]) ? "offers paired" : "offers", ...tiles);
  Object.assign(body, { role: "radiogroup", ariaLabel: menu.question, onpointerleave: () => screen.preview(chosen()) });

  function onchange() {
    confirm.disabled = false;
    const { label, winning } = chosen();
    if (label) note.replaceChildren(element("strong", "", label), winning ? words.inFront : "");
    screen.preview(chosen());
  }

  drawPrompt({ heading: menu.question, body, note, action: confirm, onchange, onsubmit: () => chosen() && send(chosen().move) });
  if (!aimsAtIdols) return;
  offers.forEach(({ target }, index) => {
    idols[target].classList.add("offered");
    idols[target].onclick = () => radios[index].click();
  });
}
