// Shows the model's HTML, and reports clicks and changes on elements with a data-action.
const TAKES_INPUT = "input, select, textarea, form";

function render({ model, el }) {
  const controls = () => [...el.querySelectorAll("[data-action]")];
  const scrollers = () => [...el.querySelectorAll(".pk-scroll")];

  // Drawing under a half-typed word or a half-made click would lose it, so it waits.
  let typing = false;
  let pressed = false;
  let overdue = false;
  const catchUp = () => setTimeout(() => overdue && draw());

  function draw() {
    overdue = typing || pressed;
    if (overdue) return;
    const active = el.contains(document.activeElement) ? document.activeElement : null;
    const scrolled = scrollers().map((box) => box.scrollTop);
    const drafts = new Map([...el.querySelectorAll("form")].map((form) => [form.outerHTML, form]));
    el.innerHTML = model.get("value");
    // A form that has not changed keeps what was filled in.
    for (const form of el.querySelectorAll("form")) form.replaceWith(drafts.get(form.outerHTML) ?? form);
    if (!active) return;
    if (active.isConnected) return active.focus({ preventScroll: true });
    const focused = active.dataset;
    // The GM is working here, so keep their place.
    scrollers().forEach((box, index) => (box.scrollTop = scrolled[index] ?? 0));
    const same = controls().find(
      ({ dataset }) => dataset.action === focused.action && dataset.key === focused.key,
    );
    // After a form is answered, the keyboard moves on to the next.
    const next = same ?? (active.form && el.querySelector("form :is(input, select, button)"));
    next?.focus({ preventScroll: true });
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
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    typing = false;
    report(event.target, [...new FormData(event.target, event.submitter).values()]);
  });
  // JupyterLab cancels what Enter would do in a text box.
  el.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.key !== "Enter" || event.isComposing || !target.matches("input")) return;
    event.preventDefault();
    if (target.form) return target.form.requestSubmit(target.form.querySelector("button"));
    target.blur();
    target.focus();
  });
  el.addEventListener("input", () => (typing = true));
  for (const name of ["change", "focusout"]) {
    el.addEventListener(name, () => {
      typing = false;
      catchUp();
    });
  }
  el.addEventListener("pointerdown", ({ target, button }) => {
    // An open list or menu keeps the pointer's release to itself.
    if (button !== 0 || target.closest("select")) return;
    pressed = true;
    const released = new AbortController();
    const release = () => {
      pressed = false;
      released.abort();
      catchUp();
    };
    for (const name of ["pointerup", "pointercancel"]) {
      window.addEventListener(name, release, { capture: true, signal: released.signal });
    }
  });
  model.on("change:value", draw);
  model.on("msg:custom", draw);
  draw();
}

export default { render };
