// The form for changes by hand.
import { byId, embedded, words } from "../games/page.js";
import { nameOf } from "./cards.js";

/** `current` gives the reader's seat and the sides of the table as they stand. */
export function offerChanges(current, onChange) {
  const form = byId("change");
  if (!form) return;
  const fields = form.elements;

  function cardsToMove() {
    const { seat, sides } = current();
    const owner = Number(fields.seat.value);
    if (owner === seat && fields.source.value === "deck") return embedded("own-cards");
    const numbers = new Set(sides[owner][fields.source.value].map(({ card }) => card).filter(Boolean));
    return [...numbers].map((number) => [number, nameOf(number)]);
  }

  function refresh(event) {
    for (const field of form.querySelectorAll("[data-kinds]:not([data-kinds=''])")) {
      field.hidden = field.lastElementChild.disabled = !field.dataset.kinds.split(" ").includes(fields.kind.value);
    }
    if (event.target === fields.card || event.target === fields.target) return;
    fields.card.replaceChildren(...[["", words.topCard], ...cardsToMove()].map(([number, name]) => new Option(name, number)));
  }

  form.addEventListener("change", refresh);
  document.querySelector("[data-open=manual]").addEventListener("click", refresh);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { seat, amount = 1, card, ...rest } = Object.fromEntries(new FormData(form));
    byId("manual").close();
    onChange({ ...rest, seat: Number(seat), amount: Number(amount), card: card || null });
  });
}
