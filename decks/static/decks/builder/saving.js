// Says whether edits are saved, and keeps a refused one on the page until its author lets it go.
import { deck, queue, watch } from "./deck.js";
import { byId, drawList, say, setText, words } from "./elements.js";

watch(() => {
  const { status, pending } = queue;
  byId("save-state").dataset.status = status;
  setText(byId("save-text"), say(words[queue.trouble && pending.length ? "unsaved" : status], { count: pending.length }));
  for (const notice of document.querySelectorAll("[data-trouble]")) notice.hidden = notice.dataset.trouble !== status;
  byId("undo").ariaDisabled = !deck.canUndo;
  byId("redo").ariaDisabled = !deck.canRedo;

  drawList(byId("refused"), "refused-edit", queue.refused, (edit) => edit.key, (_, parts, edit) => {
    setText(parts.reason, edit.refusal);
    Object.assign(parts.text, { value: edit.operation.text ?? "", hidden: !edit.operation.text });
    parts.dismiss.onclick = () => queue.forget(edit);
  });
});

// A browser never asks again for a picture that failed to load.
let wasOffline = false;
watch(() => {
  if (wasOffline && !queue.trouble) {
    for (const image of document.querySelectorAll("img[src]")) if (image.complete && !image.naturalWidth) image.setAttribute("src", image.getAttribute("src"));
  }
  wasOffline = queue.trouble === "offline";
});

// The next page must see the deck as it is here, so leaving waits for the save. Without a server it does not.
function afterSaving(event, leave) {
  if (queue.status !== "saving") return;
  event.preventDefault();
  const waiting = new AbortController();
  const check = () => queue.status !== "saving" && (waiting.abort(), leave());
  queue.addEventListener("change", check, { signal: waiting.signal });
  queue.sync();
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([target])");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) afterSaving(event, () => link.click());
});
addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (form.method === "post") afterSaving(event, () => form.requestSubmit(submitter));
});
addEventListener("pageshow", (event) => event.persisted && queue.sync());
