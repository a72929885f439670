// Keeps a search box and its filter controls in step, and fires "card-search" when the query has changed.
import { isTyping } from "../js/keys.js";
import { folded, valuesOf, withValues } from "./query.js";

const TYPING_PAUSE_MS = 120;
let pending;

const queryField = (search) => search?.querySelector("[name=q]");
const filterOf = ({ dataset }) => ({ names: dataset.filter.split(" "), sign: dataset.sign });

function reflect(search) {
  for (const control of search.querySelectorAll("[data-filter]")) {
    const values = valuesOf(queryField(search).value, filterOf(control));
    const isAsked = ({ value, dataset }) =>
      [value, ...(dataset.spellings ?? "").split("|")].some((spelling) => values.includes(folded(spelling)));
    for (const field of control.querySelectorAll("input, select")) {
      if (field.type === "checkbox") field.checked = isAsked(field);
      else if (field.options) field.value = [...field.options].find(isAsked)?.value ?? "";
      else field.value = values[0] ?? "";
    }
  }
}

function announce(search, delay = 0) {
  clearTimeout(pending);
  const fire = () => queryField(search).dispatchEvent(new Event("card-search", { bubbles: true }));
  pending = setTimeout(fire, delay);
}

export function searchFor(query, search = document.querySelector("[data-card-search]")) {
  queryField(search).value = query;
  reflect(search);
  announce(search);
}

function edited({ target, isComposing }) {
  const search = target.closest?.("[data-card-search]");
  if (!search || isComposing) return;
  const control = target.closest("[data-filter]");
  if (control) {
    const fields = control.querySelectorAll(":checked:not(option), select, [type=number]");
    const values = Array.from(fields, (field) => field.value).filter(Boolean);
    queryField(search).value = withValues(queryField(search).value, filterOf(control), values);
  } else {
    reflect(search);
  }
  announce(search, target.matches("select, [type=checkbox]") ? 0 : TYPING_PAUSE_MS);
}

addEventListener("input", edited);
addEventListener("compositionend", edited);
addEventListener("submit", ({ target }) => target.querySelector("[data-card-search]") && clearTimeout(pending));
addEventListener("click", ({ target }) => {
  const suggestion = target.closest("[data-search-for]");
  if (suggestion) searchFor(suggestion.dataset.searchFor);
  const toggle = target.closest("[data-more-filters]");
  if (toggle) {
    const panel = document.getElementById(toggle.getAttribute("aria-controls"));
    panel.hidden = !panel.hidden;
    toggle.setAttribute("aria-expanded", !panel.hidden);
  }
});
addEventListener("keydown", (event) => {
  const field = queryField(document.querySelector("[data-card-search]"));
  if (event.key !== "/" || isTyping(event) || !field) return;
  event.preventDefault();
  field.select();
  field.focus();
});
for (const name of ["pageshow", "htmx:load"]) {
  addEventListener(name, ({ target }) => target.querySelectorAll("[data-card-search]").forEach(reflect));
}
