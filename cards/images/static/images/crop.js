// Four corners on a photo. The server draws the result, so what is shown is what will be saved.
import { send, showProblems } from "./sending.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const form = document.getElementById("crop");
const cropper = form.querySelector(".cropper");
const handles = [...cropper.querySelectorAll(".corner")];
const numbers = [...form.elements.number];
const choices = [...document.getElementById("numbers").options];
const corners = JSON.parse(form.elements.corners.value);
const typedIn = new Set();
let previewTimer;

function draw() {
  const outline = `M${corners.join(" ")}Z`;
  cropper.querySelector(".outside").setAttribute("d", `M0,0H1V1H0Z${outline}`);
  cropper.querySelector(".outline").setAttribute("d", outline);
  cropper.querySelector(".top-edge").setAttribute("d", `M${corners.slice(0, 2).join(" ")}`);
  corners.forEach(([x, y], index) => Object.assign(handles[index].style, { left: `${100 * x}%`, top: `${100 * y}%` }));
  form.elements.corners.value = JSON.stringify(corners);
  clearTimeout(previewTimer);
  previewTimer = setTimeout(showResult, 120);
}

function showResult() {
  const settings = ["corners", "grid", "gap"].map((name) => [name, form.elements[name].value]);
  document.getElementById("result").src = `${form.dataset.preview}?${new URLSearchParams(settings)}`;
}

function bend([ax, ay], [bx, by], [cx, cy]) {
  return (bx - ax) * (cy - by) - (by - ay) * (cx - bx);
}

/** Moves a corner some pixels from where it was, as long as the outline stays one that a card could have. */
function move(index, from, pixels) {
  const size = [cropper.clientWidth, cropper.clientHeight];
  const to = from.map((share, axis) => +Math.min(1, Math.max(0, share + pixels[axis] / size[axis])).toFixed(4));
  const moved = corners.map((corner, each) => (each === index ? to : corner));
  if (moved.every((corner, each) => bend(moved.at(each - 2), moved.at(each - 1), corner) > 0.002)) corners[index] = to;
  draw();
}

handles.forEach((handle, index) => {
  // A drag keeps its offset from the ring's middle, so that a thumb need not hide the corner.
  handle.addEventListener("pointerdown", (start) => {
    const from = corners[index];
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = ({ pageX, pageY }) => move(index, from, [pageX - start.pageX, pageY - start.pageY]);
  });
  handle.addEventListener("lostpointercapture", () => (handle.onpointermove = null));
  handle.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    move(index, corners[index], ARROWS[event.key].map((step) => step * (event.shiftKey ? 12 : 1)));
  });
});

function choiceFor(input) {
  const typed = input.value.normalize("NFKC").trim().toLowerCase();
  return choices.find((choice) => choice.value.toLowerCase() === typed);
}

function showNames() {
  for (const input of numbers) input.nextElementSibling.textContent = choiceFor(input)?.textContent ?? "";
}

/** Continues the set from one pocket into the later ones, up to a number that was typed by hand. */
function numberOnFrom(input) {
  const place = choices.indexOf(choiceFor(input));
  if (place < 0) return;
  const onward = choices.slice(place + 1).filter((choice) => !("done" in choice.dataset));
  for (const later of numbers.slice(numbers.indexOf(input) + 1)) {
    if (typedIn.has(later)) break;
    later.value = onward.shift()?.value ?? "";
  }
}

document.getElementById("turn").addEventListener("click", () => {
  corners.unshift(corners.pop());
  draw();
});
form.addEventListener("input", ({ target }) => {
  if (numbers.includes(target)) {
    typedIn.add(target);
    numberOnFrom(target);
  } else {
    if (target.name === "grid") numberOnFrom(numbers[0]);
    draw();
  }
  showNames();
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = document.getElementById("save");
  button.disabled = true;
  try {
    location.replace(await send(form.action, new FormData(form)));
  } catch (error) {
    showProblems([error.message]);
    button.disabled = false;
  }
});

draw();
showNames();
