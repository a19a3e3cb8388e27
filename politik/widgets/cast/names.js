// Makes every actor's name on a screen a link. It changes no element: names are found in the text
// as it stands and painted as highlights, so boards are patched, and text is copied, as ever.

const WORD = /[\p{L}\p{N}]+/gu;
const LETTER = /[\p{L}\p{N}]/u;
// A name in a control belongs to the control, and one in a chart is found by `labelAt`.
const NOT_TEXT = "button, a, label, select, textarea, summary, style, svg, [data-action]:not(form), .pk-finder, .pk-no-names";
const LINK = "a.pk-name";
const CHART_LABELS = "[class$='tick'] text, .annotation-text, .textpoint text";

// Names by their first word, the longest first.
function indexOf(names) {
  const index = new Map();
  for (const name of [...names].sort((one, other) => other.length - one.length)) {
    const spellings = /^the /i.test(name) ? ["the", "The"].map((it) => it + name.slice(3)) : [name];
    for (const text of spellings) {
      const [first] = text.matchAll(WORD);
      if (!first) continue;
      if (!index.has(first[0])) index.set(first[0], []);
      index.get(first[0]).push({ name, text, lead: first.index });
    }
  }
  return index;
}

function* namesIn(text, index) {
  let end = 0;
  for (const word of text.matchAll(WORD)) {
    const fits = (it) => text.startsWith(it.text, word.index - it.lead) && !LETTER.test(text[word.index - it.lead + it.text.length] ?? "");
    const found = word.index >= end && index.get(word[0])?.find(fits);
    if (!found) continue;
    const start = word.index - found.lead;
    end = start + found.text.length;
    yield { name: found.name, start, end };
  }
}

// Every screen on the page shares a highlight. An old browser has none, and its names still open.
function highlight(name) {
  if (!CSS.highlights) return new Set();
  if (!CSS.highlights.has(name)) CSS.highlights.set(name, new Highlight());
  return CSS.highlights.get(name);
}

const covers = (box, { clientX: x, clientY: y }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

function rangeOf(node, { start, end }) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return range;
}

function linkNames(screen, model, signal) {
  const listen = (name, handler) => screen.addEventListener(name, handler, { capture: true, signal });
  const [marks, pointed] = ["pk-names", "pk-pointed"].map(highlight);
  let index = indexOf(model.get("names"));
  let painted = [];
  let due = false;

  function paint() {
    due = false;
    for (const range of painted) marks.delete(range);
    painted = [];
    if (signal.aborted) return;
    const skip = (node) => node.nodeType === 1 && (node.matches(NOT_TEXT) || node.matches(".pk-unshown"));
    const walker = document.createTreeWalker(screen, NodeFilter.SHOW_ALL, (node) =>
      skip(node) ? NodeFilter.FILTER_REJECT : node.nodeType === 3 ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP,
    );
    for (let node; (node = walker.nextNode()); ) {
      for (const { start, end } of namesIn(node.data, index)) {
        painted.push(new StaticRange({ startContainer: node, startOffset: start, endContainer: node, endOffset: end }));
        marks.add(painted.at(-1));
      }
    }
  }
  function repaint() {
    if (!due) requestAnimationFrame(paint);
    due = true;
  }
  const changes = new MutationObserver((records) => {
    if (records.some(({ target }) => !target.closest?.(".pk-chart"))) repaint();
  });
  changes.observe(screen, { subtree: true, childList: true, characterData: true, attributeFilter: ["class"] });
  function learnNames() {
    index = indexOf(model.get("names"));
    repaint();
  }
  model.on("change:names", learnNames);
  signal.addEventListener("abort", () => {
    changes.disconnect();
    model.off("change:names", learnNames);
    point(null);
    paint();
  });
  repaint();

  // A click on a point is the chart's own. A point's label may be cut short, but its data is not,
  // and that of a tie's label is no name.
  function labelAt(chart, event) {
    if (chart.querySelector(".pk-over-point")) return null;
    const label = [...chart.querySelectorAll(CHART_LABELS)].find((it) => covers(it.getBoundingClientRect(), event));
    const text = label?.closest(".textpoint") ? label.__data__?.data : label?.textContent;
    const [first] = namesIn(typeof text === "string" ? text : "", index);
    return first;
  }

  function nameAt(event) {
    const { target } = event;
    if (target.matches(LINK)) return { name: target.textContent };
    if (target.closest(".pk-chart")) return labelAt(target.closest(".pk-chart"), event);
    if (target.closest(NOT_TEXT)) return null;
    for (const node of target.childNodes) {
      for (const found of node.nodeType === 3 ? namesIn(node.data, index) : []) {
        const range = rangeOf(node, found);
        if ([...range.getClientRects()].some((box) => covers(box, event))) return { ...found, range };
      }
    }
    return null;
  }

  function point(found) {
    pointed.clear();
    if (found?.range) pointed.add(found.range);
    screen.toggleAttribute("data-on-name", Boolean(found));
  }
  listen("pointermove", (event) => point(event.buttons ? null : nameAt(event)));
  listen("pointerleave", () => point(null));

  let opening = false;
  // Before any control hears it: a double click's second half would land in the new dossier.
  window.addEventListener("click", (event) => {
    if (!screen.contains(event.target)) return;
    if (event.detail > 1 && opening) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    const selecting = !getSelection().isCollapsed && getSelection().containsNode(event.target, true);
    const found = !selecting && nameAt(event);
    opening = Boolean(found);
    if (found) model.send({ actor: found.name });
    point(null);
  }, { capture: true, signal });
  listen("keydown", ({ key, target }) => {
    if (key === "Enter" && target.matches(LINK)) model.send({ actor: target.textContent });
  });
}

