// The cards to choose from. They keep to the deck's title, until the user says otherwise.
import { searchFor } from "../../cards/search.js";
import { askAboutCards } from "./asking.js";
import { drawCards } from "./card_list.js";
import { deck, queue, watch } from "./deck.js";
import { byId, remembered, say, setText, words } from "./elements.js";

export const searchField = byId("card-query");
const form = byId("card-search");
const more = byId("more-results");
const choices = remembered(byId("results-view"), draw);
const nearTheEnd = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && showMore(), { scrollMargin: "600px" });

let found = [];
let asked = {};
let latest;
let isWaiting = false;
let nextPage = null;
let hasFailed = false;

const titleWanted = () => (byId("within-title").checked && deck.title?.id) || "";

function draw() {
  drawCards(byId("results"), found, choices().view);
}

async function load(page) {
  isWaiting = true;
  const request = (latest = askAboutCards(form.action, { ...asked, page }));
  const answer = await request;
  if (request !== latest) return;
  isWaiting = false;
  hasFailed = !answer.cards;
  if (hasFailed) return setText(byId("result-count"), words.unreachable);

  found = [...(page > 1 ? found : []), ...answer.cards.map((card) => ({ card: card.id }))];
  nextPage = answer.next;
  more.hidden = !nextPage;
  setText(byId("result-count"), answer.summary);
  byId("search-feedback").innerHTML = answer.feedback;
  if (!found.length && answer.elsewhere) setText(byId("search-feedback"), words.onlyElsewhere);
  draw();
  // Observing afresh reports at once if the end is still in sight.
  nearTheEnd.disconnect();
  nearTheEnd.observe(more);
}

function search() {
  asked = { q: searchField.value, title: titleWanted() };
  nextPage = null;
  return load(1);
}

function showMore() {
  if (nextPage && !isWaiting) load(nextPage);
}

/** Resolves once the cards on show are those for what is in the box. */
export async function settled() {
  if (isWaiting || asked.q !== searchField.value) await search();
}

export function searchForLevel(level) {
  searchFor(`t:character lv:${level}`);
  form.scrollIntoView({ block: "nearest" });
}

form.addEventListener("card-search", () => asked.q !== searchField.value && search());
form.addEventListener("submit", (event) => event.preventDefault());
byId("within-title").addEventListener("change", search);
more.addEventListener("click", showMore);

let hadTrouble = false;
watch(() => {
  byId("title-limit").hidden = !deck.title;
  if (deck.title) setText(byId("title-label"), say(words.withinTitle, deck.title));
  const isBack = hasFailed && hadTrouble && !queue.trouble;
  hadTrouble = Boolean(queue.trouble);
  if (asked.title !== titleWanted() || isBack) search();
  draw();
});
