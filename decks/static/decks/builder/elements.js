// Drawing from the page's templates, without disturbing the focus or reloading a picture.
import { storedItems } from "./queue.js";

export const byId = (id) => document.getElementById(id);
export const words = JSON.parse(byId("builder-words").textContent);

/** Fills a sentence's `{name}` fields. */
export const say = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);

export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}

/**
 * Makes a parent hold one copy of a template for each item, reusing those that it has.
 * `draw` gets the element, its parts by `data-part`, and the item.
 */
export function drawList(parent, template, items, keyOf, draw) {
  const keys = items.map((item) => `${template}:${keyOf(item)}`);
  const existing = new Map([...parent.children].map((child) => [child.key, child]));
  for (const [key, child] of existing) if (!keys.includes(key)) child.remove();
  items.forEach((item, index) => {
    const element = existing.get(keys[index]) ?? byId(template).content.firstElementChild.cloneNode(true);
    element.key = keys[index];
    element.parts ??= partsOf(element);
    draw(element, element.parts, item);
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
  });
}

export function partsOf(element) {
  return Object.fromEntries([...element.querySelectorAll("[data-part]")].map((part) => [part.dataset.part, part]));
}

export function setSource(image, address) {
  if (image.getAttribute("src") !== address) image.src = address;
}

/** Keeps a form's choices from one visit to the next, and calls back when they change. */
export function remembered(form, onChange) {
  const key = `dojo-choices:${form.id}`;
  const saved = JSON.parse(new Map(storedItems()).get(key) ?? "{}");
  for (const [name, value] of Object.entries(saved)) if (form.elements[name]) form.elements[name].value = value;
  const choices = () => Object.fromEntries(new FormData(form));
  form.addEventListener("change", () => {
    onChange();
    localStorage.setItem(key, JSON.stringify(choices()));
  });
  return choices;
}
