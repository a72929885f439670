// The card editor: shows the fields of the chosen type, and lets every one be set from the keyboard.
const form = document.getElementById("card-editor");
const field = (name) => form.elements.namedItem(name);
let unsaved = "unsaved" in form.dataset;

function showFields() {
  for (const wrapper of form.querySelectorAll("[data-types]")) {
    wrapper.hidden = !wrapper.dataset.types.split(" ").includes(field("type").value || "unknown");
  }
  const isReprint = Boolean(field("same_as")?.value.trim());
  form.querySelector("[data-card-fields]").hidden = isReprint;
  form.querySelector("[data-reprint-note]").hidden = !isReprint;
}

/** By `code`, which is the same while a Japanese input method is on. */
function pickByPlace(event) {
  const place = event.code.match(/^(?:Digit|Numpad)([1-9])$/)?.[1];
  const choice = event.target.closest(".choices")?.querySelectorAll("label input")[place - 1];
  if (!choice || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  choice.focus();
  choice.click();
}

function saveOnEnter(event) {
  const keepsEnter = event.target.matches("textarea, button, a");
  if (event.key !== "Enter" || (keepsEnter && !event.ctrlKey && !event.metaKey)) return;
  event.preventDefault();
  form.requestSubmit(field("next"));
}

function firstToFill() {
  const wrong = form.querySelector("[aria-invalid=true]");
  if (wrong || !field("number").value) return wrong ?? field("number");
  if (!field("name").value) return field(field("rarity").value ? "name" : "rarity");
  const blank = [...form.querySelectorAll(".numbers input[type=text]")];
  return blank.find((input) => !input.value && input.offsetParent) ?? field("name");
}

form.addEventListener("keydown", pickByPlace);
form.addEventListener("keydown", saveOnEnter);
form.addEventListener("input", () => {
  unsaved = true;
  showFields();
});
form.addEventListener("submit", () => (unsaved = false));
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

showFields();
firstToFill().focus();
