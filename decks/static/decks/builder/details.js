// The deck's name, notes and tags, and lists in and out.
import { deck, queue, watch } from "./deck.js";
import { byId, drawList, say, setText, words } from "./elements.js";

const TYPING_PAUSE_MS = 700;

/** Saves a field as it is typed in. It follows the deck only while the user is not in the middle of it. */
function bind(field, detail, operation) {
  let base;
  let isBeingEdited = false;
  const follow = () => {
    if (isBeingEdited) return;
    base = deck.revision;
    if (field.value !== deck[detail]) field.value = deck[detail];
  };
  field.addEventListener("input", () => {
    isBeingEdited = true;
    if (field.value.trim() || !field.required) queue.add({ do: operation, text: field.value }, { base, pause: TYPING_PAUSE_MS });
  });
  field.addEventListener("blur", () => {
    if (isBeingEdited) queue.sync();
    isBeingEdited = false;
  });
  watch(follow);
}

bind(byId("deck-name"), "name", "rename");
bind(byId("deck-notes"), "notes", "notes");
byId("deck-name").addEventListener("keydown", ({ key, target }) => key === "Enter" && target.blur());

const siteName = document.title.slice(document.title.lastIndexOf(" · "));
watch(() => {
  document.title = deck.name + siteName;
  setText(byId("deck-heading"), deck.name);
  byId("list-out").value = deck.text;
  drawList(byId("tags"), "tag", deck.tags, String, (button, parts, tag) => {
    setText(parts.label, tag);
    button.ariaLabel = say(words.untag, { tag });
    button.onclick = () => queue.add({ do: "tag", remove: [tag] });
  });
});

byId("tag-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const add = byId("new-tag").value.split(/[,、，]/).map((tag) => tag.trim()).filter(Boolean);
  if (add.length) queue.add({ do: "tag", add });
  event.target.reset();
});

byId("paste-form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const dialog = byId("paste");
  const text = byId("list-in").value;
  if (dialog.ariaBusy || !text.trim()) return;
  const outcome = queue.add({ do: "paste", text, replace: event.submitter.value === "replace" });
  // With no server to read it, the list waits in the queue like any other edit.
  const stopWaiting = new AbortController();
  const trouble = new Promise((resolve) => {
    queue.addEventListener("change", () => queue.trouble && resolve({}), { signal: stopWaiting.signal });
  });
  dialog.ariaBusy = true;
  const edit = await Promise.race([outcome, trouble]);
  stopWaiting.abort();
  dialog.ariaBusy = null;
  Object.assign(byId("paste-problems"), { textContent: edit.refusal ?? "", hidden: !edit.refusal });
  if (edit.refusal) return queue.forget(edit);
  event.target.reset();
  dialog.close();
});
