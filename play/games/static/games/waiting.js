import { watchGame } from "./polling.js";

const { poll, reloadAfter } = document.querySelector("[data-reload-after]").dataset;
watchGame(poll, () => Number(reloadAfter), () => location.reload());
