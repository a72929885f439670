const toasts = document.getElementById("toasts");

export const wording = toasts.dataset;

export function toast(text, tone = "") {
  const element = Object.assign(document.createElement("p"), { className: `toast ${tone}`, textContent: text });
  element.addEventListener("click", () => element.remove());
  toasts.replaceChildren(element);
  setTimeout(() => element.remove(), 2500 + 60 * text.length);
}

/** The server explains a refusal in plain text. Anything else is not meant to be read. */
export function toastRefusal(contentType, body) {
  toast(contentType?.startsWith("text/plain") ? body : wording.failed, "bad");
}
