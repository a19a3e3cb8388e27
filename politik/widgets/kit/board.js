// Shows the model's HTML, and reports clicks and changes on elements with a data-action.
const TAKES_INPUT = "input, select, textarea, form";

function render({ model, el }) {
  const typing = new WeakSet();

  function draw() {
    const answering = el.contains(document.activeElement) && document.activeElement.form;
    const wanted = document.createElement("template");
    wanted.innerHTML = model.get("value");
    patchChildren(el, wanted.content, typing);
    // After a form is answered, the keyboard moves on to the next.
    if (answering && !answering.isConnected) {
      el.querySelector("form :is(input, select, button:not([type=button]))")?.focus({ preventScroll: true });
    }
  }

  function report(control, value) {
    typing.delete(control);
    model.send({ action: control.dataset.action, key: control.dataset.key ?? "", value });
  }

  // Words that were refused stay, marked, to be put right. All else shows what is so.
  function answered({ action, key, kept }) {
    for (const control of controlsIn(el)) {
      const same = control.dataset.action === action && (control.dataset.key ?? "") === key;
      if (!same || !control.matches("input, select, textarea") || typing.has(control)) continue;
      const words = /^text/.test(control.type) && /\p{L}/u.test(control.value) && !control.inputMode;
      control.toggleAttribute("data-refused", words && !kept);
      if (kept || !words) restore(control);
    }
  }

  el.addEventListener("click", (event) => {
    const control = event.target.closest("[data-action]");
    if (control && !control.matches(TAKES_INPUT)) report(control, null);
    else if (control?.matches(".pk-die")) control.select();
  });
  el.addEventListener("input", ({ target }) => typing.add(target));
  el.addEventListener("change", ({ target }) => {
    if (target.dataset.action) report(target, target.type === "checkbox" ? target.checked : target.value);
  });
  // Text that was typed and then put back as it was makes no change event.
  el.addEventListener("focusout", ({ target }) => target.dataset.action && typing.delete(target));
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    report(event.target, [...new FormData(event.target, event.submitter).values()]);
  });
  el.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.key === "Escape" && target.matches("[data-action]:is(input, textarea)")) {
      target.removeAttribute("data-refused");
      return restore(target);
    }
    if (event.key !== "Enter" || event.isComposing || !target.matches("input")) return;
    event.preventDefault();
    // Where each button is an answer of its own, Enter chooses none of them.
    const first = target.form?.querySelector("button:not([type=button])");
    if (target.form) return first?.name || target.form.requestSubmit(first);
    target.blur();
    target.focus();
  });
  model.on("change:value", draw);
  model.on("msg:custom", answered);
  draw();
}

export default { render };
