// A board's elements and words.
export const byId = (id) => document.getElementById(id);
export const embedded = (id) => JSON.parse(byId(id).textContent);
export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const table = byId("table");
export const words = embedded("words");

export function fill(template, fields) {
  return template.replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}

/** Children that are false or null are left out. */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

export function signed(number) {
  return number < 0 ? `−${-number}` : `+${number}`;
}
