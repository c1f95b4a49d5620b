const stages = [...document.querySelectorAll(".frame")];
const [back, next, slider, place] = ["back", "next", "slider", "place"].map((id) => document.getElementById(id));
const last = stages.length - 1;
let shown = 0;

function turnTo(wanted) {
  shown = Math.max(0, Math.min(last, wanted));
  stages.forEach((frame, n) => (frame.hidden = n !== shown));
  slider.value = shown;
  place.textContent = `${shown} / ${last}`;
  back.disabled = shown === 0;
  next.disabled = shown === last;
}

back.onclick = () => turnTo(shown - 1);
next.onclick = () => turnTo(shown + 1);
slider.oninput = () => turnTo(Number(slider.value));
document.addEventListener("keydown", (event) => {
  // A presenter's remote control sends the page keys.
  const by = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1, Home: -last, End: last }[event.key];
  if (by === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  turnTo(shown + by);
});
document.querySelector("nav").hidden = false;
turnTo(0);
