// Behaviour that any page can ask for with an attribute.
import "./keys.js";
import "./preview.js";
import { toast, toastRefusal, wording } from "./notices.js";
import { csrfToken } from "./requests.js";

function switchTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
  document.cookie = `dojo_theme=${root.dataset.theme}; path=/; max-age=31536000; samesite=lax`;
}

/** Copies a field by selecting it, since `navigator.clipboard` is missing over plain HTTP. */
function copy(field) {
  field.select();
  if (document.execCommand("copy")) toast(wording.copied);
}

const clickActions = {
  "data-switch-theme": switchTheme,
  "data-open": (id) => document.getElementById(id).showModal(),
  "data-copy": (id) => copy(document.getElementById(id)),
};

function closeMenus(shouldStayOpen = () => false) {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = shouldStayOpen(menu);
}

addEventListener("click", ({ target }) => {
  for (const [attribute, action] of Object.entries(clickActions)) {
    const element = target.closest(`[${attribute}]`);
    if (element) action(element.getAttribute(attribute));
  }
  closeMenus((menu) => menu.contains(target) && !target.closest("a, button"));
});
addEventListener("keydown", (event) => event.key === "Escape" && closeMenus());
addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

addEventListener("htmx:configRequest", ({ detail }) => (detail.headers["X-CSRFToken"] = csrfToken()));
addEventListener("htmx:sendError", () => toast(wording.offline, "bad"));
addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  toastRefusal(xhr.getResponseHeader("Content-Type"), xhr.responseText);
});

for (const tab of document.querySelectorAll(".tabs > [aria-current]")) {
  tab.parentElement.scrollLeft = tab.offsetLeft - (tab.parentElement.clientWidth - tab.clientWidth) / 2;
}
