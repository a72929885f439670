// Shows a card's face beside any element with data-preview="image address".
const MARGIN = 12;
const preview = Object.assign(new Image(), { className: "face card-preview", alt: "", hidden: true });
document.body.append(preview);

function show(event) {
  const source = event.target.closest?.("[data-preview]");
  preview.hidden = !source || event.pointerType === "touch" || !matchMedia("(hover: hover)").matches;
  if (preview.hidden) return;
  preview.src = source.dataset.preview;
  const box = source.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = preview;
  const left = box.left > width + 2 * MARGIN ? box.left - width - MARGIN : box.right + MARGIN;
  const top = Math.min(box.top + box.height / 2 - height / 2, innerHeight - height - MARGIN);
  Object.assign(preview.style, { left: `${left}px`, top: `${Math.max(MARGIN, top)}px` });
}

addEventListener("pointerover", show);
addEventListener("focusin", (event) => event.target.matches(":focus-visible") && show(event));
for (const name of ["scroll", "pointerdown", "focusout", "keydown"]) {
  addEventListener(name, () => (preview.hidden = true), { capture: true });
}
