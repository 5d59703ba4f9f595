// Showing the solution, whole or step by step.

// Controls that go through the steps from `first` to `last`. `show` draws one and returns its name.
function makeStepper(first, last, show) {
  const slider = make("input", { type: "range", min: first, max: last, value: first, oninput: () => go(0) });
  const caption = make("output", {});
  const back = makeButton("‹", () => go(-1));
  const forward = makeButton("›", () => go(1));
  slider.setAttribute("aria-label", phrase("steps"));
  back.setAttribute("aria-label", phrase("stepBack"));
  forward.setAttribute("aria-label", phrase("stepForward"));

  function go(by) {
    slider.valueAsNumber += by;
    const name = show(slider.valueAsNumber);
    caption.textContent = [phrase("step", slider.value, last), name].filter(Boolean).join(": ");
  }
  go(0);
  return make("div", { className: "stepper" }, back, slider, forward, caption);
}

for (const pictures of document.querySelectorAll("[data-stepped]")) {
  const figures = Array.from(pictures.children);
  const stepOf = (index) => Math.floor(index / pictures.dataset.stepped) + 1;
  const show = (step) => {
    figures.forEach((figure, index) => figure.classList.toggle("other-step", stepOf(index) !== step));
  };
  figures.forEach((figure, index) => figure.style.setProperty("--place", (index % pictures.dataset.stepped) + 1));
  pictures.classList.add("stepped");
  pictures.before(makeStepper(1, stepOf(figures.length - 1), show));
}

byId("solution")?.addEventListener("click", (event) => {
  const key = byId("key");
  key.hidden = !key.hidden;
  event.currentTarget.setAttribute("aria-expanded", String(!key.hidden));
  if (!key.hidden) key.scrollIntoView({ block: "nearest" });
});
