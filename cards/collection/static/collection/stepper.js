// Shows each click at once. A stepper has one request in flight, and clicks made meanwhile go in the next.
import { toast, toastRefusal, wording } from "../js/notices.js";
import { csrfToken, post } from "../js/requests.js";

const address = document.querySelector("[data-step-address]").dataset.stepAddress;
const unsent = new Map();

const shown = (stepper) => Number(stepper.querySelector("output").value);

function show(stepper, count) {
  stepper.querySelector("output").value = Math.max(0, count);
  stepper.classList.toggle("none-owned", count <= 0);
}

function takeUnsent(stepper) {
  const by = unsent.get(stepper);
  unsent.delete(stepper);
  return { ...stepper.dataset, by };
}

/** The count that the server now holds, or null after telling the user why it did not change. */
async function save(step) {
  try {
    const reply = await post(address, new URLSearchParams(step));
    if (reply.ok) return (await reply.json()).count;
    toastRefusal(reply.headers.get("Content-Type"), await reply.text());
  } catch {
    toast(wording.offline, "bad");
  }
  return null;
}

async function send(stepper) {
  stepper.setAttribute("aria-busy", "true");
  while (unsent.has(stepper)) {
    const step = takeUnsent(stepper);
    const count = await save(step);
    show(stepper, count === null ? shown(stepper) - step.by : count + (unsent.get(stepper) ?? 0));
  }
  stepper.removeAttribute("aria-busy");
  stepper.dispatchEvent(new Event("collection-changed", { bubbles: true }));
}

addEventListener("click", ({ target }) => {
  const button = target.closest(".owned-stepper [data-by]");
  if (!button) return;
  const stepper = button.parentElement;
  const by = Number(button.dataset.by);
  if (shown(stepper) + by < 0) return;
  show(stepper, shown(stepper) + by);
  unsent.set(stepper, (unsent.get(stepper) ?? 0) + by);
  if (!stepper.hasAttribute("aria-busy")) send(stepper);
});

// A beacon outlives the page, so leaving straight after a click loses nothing.
addEventListener("pagehide", () => {
  for (const stepper of [...unsent.keys()]) {
    navigator.sendBeacon(address, new URLSearchParams({ ...takeUnsent(stepper), csrfmiddlewaretoken: csrfToken() }));
  }
});
