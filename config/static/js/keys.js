/** Safari ends a composition before the Enter that confirms it, and marks that key only by its code. */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}

export function isTyping(event) {
  return event.target.matches?.("textarea, select, input:not([type=checkbox], [type=radio])") ?? false;
}

// The Enter that confirms Japanese input must reach no handler, and submit no form.
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Enter" || !isComposing(event)) return;
    event.stopImmediatePropagation();
    if (!event.isComposing) event.preventDefault();
  },
  { capture: true },
);
