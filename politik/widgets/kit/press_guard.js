// Makes each press of a screen's controls count once, and only after all that was typed before it.

const GUARDED = ".pk-screen, .pk-launcher";
const PRESSABLE = "button, [data-action]:not(input, select, textarea, form)";
// What every desktop calls a double click: two presses this close, in milliseconds and pixels.
const DOUBLE = { time: 500, distance: 6 };

function render({ model, el }) {
  const removal = new AbortController();
  // The outermost guard watches all, so that it outlives a press which replaces the page.
  function watched() {
    const own = el.closest(GUARDED);
    return own?.parentElement?.closest(GUARDED) ? null : own;
  }
  function listen(name, handler) {
    const inside = (event) => watched()?.contains(event.target) && handler(event);
    window.addEventListener(name, inside, { capture: true, signal: removal.signal });
  }

  // The kernel takes messages in order, so its echo says that it has dealt with all before.
  const waiting = new Map();
  model.on("msg:custom", ({ echo }) => waiting.get(echo)?.());
  function caughtUp() {
    const echo = Math.random();
    model.send({ echo });
    return new Promise((resolve) => waiting.set(echo, resolve)).then(() => waiting.delete(echo));
  }

  // ipywidgets may hold back the latest value of a field, but never a click.
  let unsent = false;
  listen("input", ({ target }) => (unsent ||= !target.closest(".pk")));

  let last = { timeStamp: -Infinity };
  // An Enter that follows new text is a new press, however soon it comes.
  listen("input", ({ target }) => target.type === "text" && (last = { timeStamp: -Infinity }));
  function isSecondHalf(event) {
    const apart = Math.hypot((event.clientX ?? 0) - last.x, (event.clientY ?? 0) - last.y);
    const quick = event.timeStamp - last.timeStamp < DOUBLE.time || event.detail === 2;
    return event.repeat || (event.isTrusted && quick && apart < DOUBLE.distance);
  }
  function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  let replaying = false;
  async function press(event, control, replay) {
    if (replaying || control.matches(".pk-repeats")) return;
    if (control.hasAttribute("aria-busy") || isSecondHalf(event)) return swallow(event);
    last = { timeStamp: event.timeStamp, x: event.clientX ?? 0, y: event.clientY ?? 0 };
    control.setAttribute("aria-busy", "true");
    if (unsent && replay) {
      swallow(event);
      await caughtUp();
      unsent = false;
      replaying = true;
      replay();
      replaying = false;
    }
    // The press's own message goes out as its event ends.
    await new Promise((resolve) => setTimeout(resolve));
    await caughtUp();
    control.removeAttribute("aria-busy");
  }

  listen("click", (event) => {
    const control = event.target.closest(PRESSABLE);
    // A part of a drawing has no click() of its own.
    if (control) press(event, control, () => control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true })));
    // A redraw may have put a tick box where the button was.
    else if (isSecondHalf(event) && event.timeStamp - last.timeStamp < DOUBLE.time) swallow(event);
  });
  listen("keydown", (event) => {
    const { target } = event;
    // JupyterLab would take a list's keys for commands, such as M to make the cell Markdown.
    target.toggleAttribute("data-lm-suppress-shortcuts", !(event.ctrlKey || event.metaKey));
    if (event.key !== "Enter" || event.isComposing) return;
    if (target.matches(".pk-form .pk-field input")) {
      press(event, target, () => target.dispatchEvent(new KeyboardEvent("keypress", { keyCode: 13, bubbles: true })));
    } else if (target.matches("form input")) press(event, target);
    else if (event.repeat && target.matches(PRESSABLE)) swallow(event);
  });
  // Leaving a box keeps its text, and the redraw may slide a held button from under the pointer.
  listen("pointerdown", ({ target, pointerId, button }) => {
    if (button === 0 && document.activeElement?.matches("input, textarea")) {
      target.closest(PRESSABLE)?.setPointerCapture(pointerId);
    }
    // A chart keeps the press to itself, so the browser would leave the caret, and the text unsent.
    if (target.closest(".pk-chart")) document.activeElement?.blur();
  });

  return () => removal.abort();
}

export default { render };
