// Produce cards and emblems. A card is a number: ten for each attribute in turn, then the wild.
import { element, embedded, table, words } from "../games/page.js";

export const cast = embedded("cast");
export const hands = embedded("hands");

const NUMBERS = 10;
const WILD = cast.attributes.length * NUMBERS;
const SVG = "http://www.w3.org/2000/svg";

export function emblem(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS(SVG, tag));
  use.setAttribute("href", `${table.dataset.emblems}#${name}`);
  svg.classList.add("emblem");
  svg.ariaHidden = true;
  svg.append(use);
  return svg;
}

function face(className, corner, picture, caption, ariaLabel) {
  const parts = [element("b", "", corner), emblem(picture), element("span", "", caption)];
  return Object.assign(element("span", `produce ${className}`, ...parts), { role: "img", ariaLabel });
}

export function cardFace(card) {
  if (card === WILD) return face("wild", "?", "wild", words.wild, words.wild);
  const [attribute, number] = [Math.floor(card / NUMBERS), (card % NUMBERS) + 1];
  const name = cast.attributes[attribute];
  return face(`tone-${attribute}`, number, `attribute-${attribute}`, name, `${name} ${number}`);
}

export function tinyCards(cards) {
  return element("span", "produce-cards tiny", ...cards.map(cardFace));
}

/** Three cards that are `face-down` or `missing`. */
export function blankCards(className) {
  return element("span", "produce-cards tiny", ...[0, 1, 2].map(() => element("span", `produce ${className}`)));
}
