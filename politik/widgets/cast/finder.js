// The header's search box. The kernel is asked one thing at a time, so typing never outruns it.

function render({ model, el }) {
  const removal = new AbortController();
  const { signal } = removal;
  const id = `pk-found-${Math.random().toString(36).slice(2)}`;
  el.innerHTML = `<div class="pk tex2jax_ignore mathjax_ignore">
    <input role="combobox" aria-label="Find" aria-controls="${id}" autocomplete="off"
      placeholder="Find anyone or anything" title="Press / or Ctrl+K"><kbd>/</kbd>
    <div role="listbox" id="${id}" hidden></div></div>`;
  const [box, list] = el.querySelectorAll("input, [role=listbox]");
  let [found, place, asked, answered, eager] = [[], 0, null, "", false];

  function draw() {
    const rows = found.map((result, index) => {
      const row = document.createElement("div");
      const [text, remark] = ["span", "span"].map((tag) => row.appendChild(document.createElement(tag)));
      Object.assign(row, { id: `${id}-${index}`, role: "option", ariaSelected: index === place });
      Object.assign(text, { textContent: result.text, className: result.actor ? "pk-found-actor" : "" });
      Object.assign(remark, { textContent: result.remark, className: "pk-soft" });
      row.onclick = () => choose(result);
      return row;
    });
    list.replaceChildren(...(rows.length ? rows : ["Nothing found."]));
    list.hidden = !answered.trim() || document.activeElement !== box;
    box.ariaExpanded = !list.hidden;
    box.setAttribute("aria-activedescendant", rows[place]?.id ?? "");
  }

  function ask() {
    if (asked === null) model.send({ typed: (asked = box.value) });
  }
  function close() {
    [found, answered, eager, box.value] = [[], "", false, ""];
    draw();
  }
  function choose(result) {
    if (!result) return;
    model.send(result);
    close();
  }

  function heard(message) {
    if (message.opened) return showTop();
    if (message.typed !== asked) return;
    [found, place, answered, asked] = [message.found, 0, message.typed, null];
    if (box.value !== answered) return ask();
    draw();
    if (eager) choose(found[0]);
    eager = false;
  }
  model.on("msg:custom", heard);
  function showTop() {
    const screen = el.closest(".pk-screen");
    const scrolledPast = screen && el.closest(".pk-header").getBoundingClientRect().top - screen.getBoundingClientRect().top > 20;
    if (scrolledPast) screen.scrollIntoView({ block: "start" });
  }

  box.oninput = ask;
  box.onfocus = () => box.value && ask();
  box.onblur = draw;
  list.onmousedown = (event) => event.preventDefault();
  box.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) {
      place = (place + step + found.length) % found.length || 0;
      draw();
    } else if (event.key === "Escape") close();
    else if (event.key !== "Enter") return;
    // Enter before the answer has come takes its first result.
    else if (asked !== null) eager = true;
    else choose(found[place]);
    event.preventDefault();
    event.stopPropagation();
  };

  // Of several screens on a page, the keys go to the one in use, or else to the first in view.
  function reach(event) {
    const typing = event.target.closest?.("input:not([type=checkbox]), textarea, select, [contenteditable=true]");
    const used = event.target.closest?.(".pk-screen");
    const held = event.ctrlKey || event.metaKey;
    if (!(held ? event.key === "k" && (used || !typing) : event.key === "/" && !typing)) return;
    const { top, bottom } = box.getBoundingClientRect();
    if (used ? !used.contains(el) : bottom <= 0 || top >= innerHeight) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    box.focus();
  }
  window.addEventListener("keydown", reach, { capture: true, signal });

  // A widget is drawn before it is put on the page, and only then has it a screen.
  const arrival = new ResizeObserver(() => {
    const screen = el.closest(".pk-screen");
    if (!screen) return;
    arrival.disconnect();
    linkNames(screen, model, signal);
  });
  arrival.observe(el);

  return () => {
    arrival.disconnect();
    model.off("msg:custom", heard);
    removal.abort();
  };
}

export default { render };
