// Making a move: the hand, the cards that an effect offers, and the prompt's buttons.
import { byId, element, words } from "../games/page.js";
import { cardButton, cards, face, inspect, nameOf, read, tokenFace } from "./cards.js";
import { drawPrompt, promptButton } from "./prompt.js";

const CROWDED_HAND = 8;
const TONES = { yang: "toned-button red", yin: "toned-button blue", pass: "", cycle: "" };

export function drawHand(tokens, decorate = () => {}) {
  const hand = byId("hand");
  if (hand.contains(document.activeElement)) byId("prompt").focus({ preventScroll: true });
  const buttons = tokens.map((token) => cardButton(token.card, tokenFace(token)));
  buttons.forEach((button, index) => decorate(button, tokens[index], index));
  hand.classList.toggle("crowded", tokens.length > CROWDED_HAND);
  hand.replaceChildren(...buttons);
}

function forecast({ kind, sums }) {
  if (kind === "attack") return element("span", `forecast ${sums.hits ? "good" : "neutral"}`, `AT ${sums.attack.total}`);
  return element("span", `forecast ${sums.hits ? "bad" : "good"}`, `${sums.hits ? "✕" : "✓"} DF ${sums.defense.total}`);
}

/** One question put to the player. A card is first selected, which shows what it would do, and then played. */
export class Decision {
  selected = null;
  advice = null;

  constructor(menu, hand, { onMove, onPreview }) {
    Object.assign(this, { menu, onMove, onPreview });
    this.picks = menu.offers.filter((offer) => offer.kind === "pick" && !offer.in_hand);
    this.plain = menu.offers.filter((offer) => !offer.in_hand && offer.kind !== "pick");
    const held = hand.map(({ card }) => ({ card, offers: menu.offers.filter((offer) => offer.in_hand && offer.card === card) }));
    const offered = this.picks.map((offer) => ({ card: offer.card, offers: [offer] }));
    /** The cards that can be selected. While an effect offers others, the hand's are only there to be read. */
    this.slots = offered.length ? offered : held;

    if (offered.length) {
      const buttons = offered.map(({ card }) => cardButton(card, face(card)));
      buttons.forEach((button, index) => this.decorate(button, index));
      byId("picker").replaceChildren(...buttons);
      byId("picker").hidden = false;
    } else {
      drawHand(hand, (button, _token, index) => this.decorate(button, index));
    }
    this.draw();
  }

  decorate(button, index) {
    const slot = Object.assign(this.slots[index], { button });
    const battle = slot.offers.find((offer) => offer.sums);
    const reason = !slot.offers.length && this.menu.why_not[slot.card];
    button.classList.add(slot.offers.length ? "playable" : "unplayable");
    button.append(battle ? forecast(battle) : "", reason ? element("span", "why-not", reason) : "");
    button.ariaLabel = [nameOf(slot.card), button.textContent.slice(button.firstChild.textContent.length)].join(" ");
    button.onclick = () => (this.selected === slot ? this.confirm() : this.select(index));
  }

  select(index) {
    this.selected = this.slots[index] ?? null;
    this.selected?.button.focus({ preventScroll: true });
    this.selected?.button.scrollIntoView({ block: "nearest", inline: "nearest" });
    inspect(this.selected?.card);
    this.draw();
  }

  selectNext(step) {
    const count = this.slots.length;
    const now = this.selected ? this.slots.indexOf(this.selected) : step > 0 ? -1 : count;
    this.select((now + step + count) % count);
  }

  /** Plays the selected card if there is one way to; otherwise leads to the choice, or to reading it. */
  confirm() {
    const { offers, card } = this.selected;
    if (offers.length === 1) this.onMove(offers[0].move);
    else if (offers.length) byId("offers").firstChild.focus();
    else read(card);
  }

  pass() {
    const offer = this.plain.find(({ kind }) => kind === "pass");
    if (offer) this.onMove(offer.move);
  }

  advise(move, text) {
    this.advice = { move, text };
    this.select(this.slots.findIndex((slot) => slot.offers.some((offer) => offer.move === move)));
  }

  button(offer, label) {
    const isOnlyMove = this.menu.offers.length === 1;
    const classes = [isOnlyMove ? "primary" : (TONES[offer.kind] ?? "primary"), offer.move === this.advice?.move ? "advised" : ""];
    const button = promptButton(label, () => this.onMove(offer.move), classes.join(" "));
    button.dataset.kind = offer.kind;
    return button;
  }

  draw() {
    const { menu, selected, advice } = this;
    for (const slot of this.slots) slot.button.ariaPressed = slot === selected;
    this.onPreview(selected?.offers.find((offer) => offer.sums));
    if (!selected) {
      const card = menu.card ?? this.plain.find((offer) => offer.card)?.card;
      const buttons = this.plain.map((offer) => this.button(offer, offer.label));
      return drawPrompt({ text: menu.prompt, note: advice?.text ?? cards[menu.card]?.text, card, buttons, isAsking: true });
    }
    const { card, offers } = selected;
    const note = [
      offers.some((offer) => offer.move === advice?.move) && advice.text,
      !offers.length && menu.why_not[card],
      offers.some((offer) => offer.skips_support) && words.skipsSupport,
      cards[card]?.text,
    ].find(Boolean);
    const buttons = offers.toReversed().map((offer) => this.button(offer, words.verbs[offer.kind] ?? offer.label));
    buttons.push(promptButton(words.putBack, () => this.select(-1), "quiet"));
    return drawPrompt({ text: nameOf(card), note: note || "", card, buttons, isAsking: true });
  }
}
