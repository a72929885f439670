// The teaching game's lessons. Each is shown until it is put away or a move is made.
import { byId } from "../games/page.js";

const KEY = `dojo-lessons ${location.pathname}`;
const coach = byId("coach");
const learnt = new Set(JSON.parse(sessionStorage.getItem(KEY) ?? "[]"));
let lessons = [];
let current;

export function teach(offered) {
  lessons = offered;
  current = lessons.find(({ key }) => !learnt.has(key));
  document.querySelector(".pointed-at")?.classList.remove("pointed-at");
  coach.hidden = !current;
  if (!current) return;
  coach.querySelector("p").textContent = current.text;
  byId(current.points_at).classList.add("pointed-at");
}

export function finishLesson() {
  if (current) sessionStorage.setItem(KEY, JSON.stringify([...learnt.add(current.key)]));
}

coach.querySelector("button").addEventListener("click", () => {
  finishLesson();
  teach(lessons);
});
