// Asks the kernel for one page ahead at a time, whenever the GM is only reading.

// A hand that has been still this long, in milliseconds, is not about to press again.
const READING = 400;

function render({ model, el }) {
  const removal = new AbortController();
  const screen = () => el.closest(".pk-screen");
  let timer;
  let asked = false;
  // A press since the last question may have opened a page with tabs of its own.
  let stirred = false;

  function ask() {
    if (asked || !screen()?.offsetParent || screen().hasAttribute("data-stopped")) return;
    if (screen().querySelector("[aria-busy]")) return askAfter(READING);
    [asked, stirred] = [true, false];
    model.send({});
  }
  function askAfter(wait) {
    clearTimeout(timer);
    timer = setTimeout(ask, wait);
  }
  // The answer comes after the page's widgets, so the browser has taken them in by now.
  function answered({ more }) {
    asked = false;
    if (more || stirred) askAfter(stirred ? READING : 0);
  }
  function stir({ target }) {
    if (!screen()?.contains(target)) return;
    stirred = true;
    askAfter(READING);
  }

  model.on("msg:custom", answered);
  for (const name of ["pointerdown", "click", "keydown", "change"]) {
    window.addEventListener(name, stir, { capture: true, signal: removal.signal });
  }
  askAfter(READING);

  return () => {
    clearTimeout(timer);
    removal.abort();
    model.off("msg:custom", answered);
  };
}

export default { render };
