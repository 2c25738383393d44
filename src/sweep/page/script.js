const slider = document.querySelector("input");
const playButton = document.querySelector("#play");
const figures = [...document.querySelectorAll("figure")];
const numbers = slider.dataset.frames.split(" ").map(Number);

function isInSight(element) {
  const box = element.getBoundingClientRect();
  return box.bottom > 0 && box.top < innerHeight && box.right > 0 && box.left < innerWidth;
}

// Pictures out of sight catch up when they come into it.
function showFrame() {
  const frame = numbers[slider.value];
  const inSight = figures.filter(isInSight);
  document.querySelector("output").textContent = frame;
  for (const figure of inSight) {
    if (figure.classList.toggle("ended", frame > Number(figure.dataset.last))) continue;
    const image = figure.querySelector("img");
    const source = `${figure.dataset.folder}/frame_${String(frame).padStart(5, "0")}.png`;
    if (image.getAttribute("src") !== source) image.src = source;
  }
}

let timer = null;

function pause() {
  clearInterval(timer);
  timer = null;
  playButton.textContent = "Play";
}

// In real time, but a gap between the selected frames lasts half a second at most.
function millisecondsAt(position) {
  const gap = (numbers[position + 1] ?? Infinity) - numbers[position];
  return Math.min(Math.max(1000 * gap / slider.dataset.fps, 1), 500);
}

function play() {
  let since = performance.now();
  playButton.textContent = "Pause";
  timer = setInterval(() => {
    if (figures.some(figure => isInSight(figure) && !figure.querySelector("img").complete)) return;
    const now = performance.now();
    let position = Number(slider.value);
    since = Math.max(since, now - 1000);
    while (since + millisecondsAt(position) <= now) {
      since += millisecondsAt(position);
      position = (position + 1) % numbers.length;
    }
    slider.value = position;
    showFrame();
  }, 16);
}

let scrollOfAll = 0;

function enlarge(figure) {
  scrollOfAll = scrollY;
  document.body.classList.add("enlarged");
  figure.classList.add("large");
  figure.querySelector("details").open = true;
  scrollTo(0, 0);
  showFrame();
}

function showAll() {
  const figure = document.querySelector(".large");
  if (!figure) return;
  document.body.classList.remove("enlarged");
  figure.classList.remove("large");
  figure.querySelector("details").open = false;
  scrollTo(0, scrollOfAll);
  refresh();
}

// Only the browser knows how wide the labels are.
function thinAxisLabels() {
  const labels = [...document.querySelectorAll(".tick")];
  const boxes = labels.map(label => label.getBoundingClientRect());
  let freeFrom = -Infinity;
  labels.forEach((label, index) => {
    const fits = boxes[index].left >= freeFrom;
    label.style.visibility = fits ? "visible" : "hidden";
    if (fits) freeFrom = boxes[index].right + 10;
  });
}

function refresh() {
  showFrame();
  thinAxisLabels();
}

for (const figure of figures) {
  figure.querySelector(".picture").onclick =
      () => figure.classList.contains("large") ? showAll() : enlarge(figure);
}
document.querySelector("#back").onclick = showAll;
playButton.onclick = () => timer === null ? play() : pause();
slider.oninput = () => {
  pause();
  showFrame();
};
addEventListener("keydown", ({key}) => key === "Escape" && showAll());
// Captured, since a wide table scrolls by itself.
addEventListener("scroll", showFrame, true);
addEventListener("toggle", showFrame, true);
addEventListener("resize", refresh);
addEventListener("pageshow", refresh);
