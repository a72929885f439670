// The whole deal is in the page. This turns it over a turn at a time.
import { isTyping } from "../js/keys.js";

const form = document.getElementById("deal");
const drawButton = document.getElementById("draw");
const undrawn = [...document.querySelectorAll("[data-left][hidden]")];

function prepareNext() {
  for (const image of undrawn[0]?.querySelectorAll("img") ?? []) image.loading = "eager";
  drawButton.disabled = !undrawn.length;
}

function draw() {
  const turn = undrawn.shift();
  if (!turn) return;
  turn.hidden = false;
  document.getElementById("left").textContent = turn.dataset.left;
  turn.scrollIntoView({ block: "nearest" });
  prepareNext();
}

drawButton.addEventListener("click", draw);
form.addEventListener("change", () => form.requestSubmit());
addEventListener("click", ({ target }) => {
  const card = target.closest(".dealt .face-button");
  if (card) card.ariaPressed = card.ariaPressed !== "true";
});
addEventListener("keydown", (event) => {
  if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key.toLowerCase() === "d") draw();
  if (event.key.toLowerCase() === "n") document.getElementById("new-hand").click();
});

prepareNext();
// Reloading, or sending the address to oneself, then deals the same hand.
history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`);
