// Opens the copies of a printing in a dialog, and shows the new counts once they are saved.
const dialog = document.getElementById("pocket");
const contents = document.getElementById("pocket-contents");

addEventListener("click", async ({ target }) => {
  const pocket = target.closest("[data-pocket]");
  if (!pocket) return;
  const address = pocket.closest("[data-pockets]").dataset.pockets.replace("/0/", `/${pocket.dataset.pocket}/`);
  contents.replaceChildren();
  await htmx.ajax("GET", address, { source: contents, target: contents });
  if (!contents.firstElementChild) return;
  dialog.showModal();
  contents.querySelector("[type=number]").focus();
});

addEventListener("pocket-saved", () => {
  dialog.close();
  if (document.getElementById("sheets")) htmx.ajax("GET", location.href, { source: "#sheets", target: "#sheets" });
  else location.reload();
});
