// Uploading photos and saving them in bulk, one request each, so that a bad one holds up no other.
import { send, showProblems } from "./sending.js";

const order = document.getElementById("order");
const upload = document.getElementById("upload");
const picker = upload.querySelector("[type=file]");
const progress = document.getElementById("progress");

/** Gives the problems met. With `stopAtProblem`, the items after one are left alone. */
async function workThrough(items, action, { stopAtProblem = false } = {}) {
  const problems = [];
  showProblems([]);
  Object.assign(progress, { max: items.length, value: 0, hidden: false });
  progress.scrollIntoView({ block: "nearest" });
  picker.disabled = true;
  for (const item of items) {
    await action(item).catch((error) => problems.push(error.message));
    progress.value += 1;
    if (stopAtProblem && problems.length) break;
  }
  picker.disabled = false;
  progress.hidden = true;
  return problems;
}

async function redrawLists() {
  await htmx.ajax("GET", location.href, { target: "#lists", select: "#lists", swap: "outerHTML" });
}

async function sendFile(file) {
  if (file.size > upload.dataset.maxBytes) throw new Error(`${file.name}: ${upload.dataset.tooLarge}`);
  const data = new FormData(upload);
  data.set("photo", file);
  await send(upload.action, data);
}

picker.addEventListener("change", async () => {
  const problems = await workThrough([...picker.files], sendFile);
  picker.value = "";
  showProblems(problems);
  await redrawLists();
  if (!problems.length) document.getElementById("waiting-heading")?.scrollIntoView({ block: "center" });
});

addEventListener("click", async ({ target }) => {
  const button = target.closest("#save-all");
  if (!button) return;
  button.disabled = true;
  let query = location.search;
  // Each reply says how far through the set we are, so that what is left keeps its place in the order.
  const save = async (form) => {
    const onward = await send(new URL(query, form.action), new FormData(form));
    query = new URL(onward, location).search;
  };
  const problems = await workThrough([...document.querySelectorAll(".proposal")], save, { stopAtProblem: true });
  history.replaceState(null, "", location.pathname + query);
  if (!problems.length) return location.reload();
  showProblems(problems);
  await redrawLists();
});

order.addEventListener("change", ({ target }) => {
  // The starting card belongs to the old set, and would overrule the new one.
  if (target.name === "set" && order.elements.printing) order.elements.printing.disabled = true;
  order.requestSubmit();
});
