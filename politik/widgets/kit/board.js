// Shows the model's HTML, and reports clicks and changes on elements with a data-action.
const TAKES_INPUT = "input, select, textarea";

function render({ model, el }) {
  const controls = () => [...el.querySelectorAll("[data-action]")];
  const scrollers = () => [...el.querySelectorAll(".pk-scroll")];

  function draw() {
    const focused = el.contains(document.activeElement) ? document.activeElement.dataset : null;
    const scrolled = scrollers().map((box) => box.scrollTop);
    el.innerHTML = model.get("value");
    if (!focused) return;
    // The GM is working here, so keep their place.
    scrollers().forEach((box, index) => (box.scrollTop = scrolled[index] ?? 0));
    const same = controls().find(
      ({ dataset }) => dataset.action === focused.action && dataset.key === focused.key,
    );
    same?.focus({ preventScroll: true });
    same?.select?.();
  }

  function report(control, value) {
    model.send({ action: control.dataset.action, key: control.dataset.key ?? "", value });
  }

  el.addEventListener("click", (event) => {
    const control = event.target.closest("[data-action]");
    if (control && !control.matches(TAKES_INPUT)) report(control, null);
    else if (control?.matches(".pk-die")) control.select();
  });
  el.addEventListener("change", ({ target }) => {
    if (target.dataset.action) report(target, target.type === "checkbox" ? target.checked : target.value);
  });
  model.on("change:value", draw);
  model.on("msg:custom", draw);
  draw();
}

export default { render };
