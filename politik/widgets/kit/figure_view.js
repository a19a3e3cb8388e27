// Draws the model's figure with the plotly.js that came with Python's plotly, sent once a page.

function library(model) {
  const shared = (globalThis.politikPlotly ??= {});
  shared.ready ??= new Promise((resolve) => (shared.resolve = resolve));
  // Ask again if the figure that asked before was closed without an answer.
  function ask() {
    if (shared.loaded || !model.politikShown) return;
    if (!shared.asker?.politikShown) {
      shared.asker = model;
      model.on("msg:custom", (message, buffers) => {
        if (message.event !== "library" || shared.loaded) return;
        const module = { exports: {} };
        new Function("module", "define", new TextDecoder().decode(buffers[0]))(module);
        shared.loaded = true;
        shared.resolve(module.exports.react ? module.exports : globalThis.Plotly);
      });
      model.send({ event: "library" });
    }
    setTimeout(ask, 500);
  }
  ask();
  return shared.ready;
}

const DRAG_BEGINS_AT = 4;
const LEAST_REACH = 9;
const LONGEST_WAIT_FOR_FIT = 1000;
// A figure may be stretched this far, since that only gives its labels more room.
const MOST_STRETCH = 1.25;
const WAIT_OUT_OF_VIEW = 600;

// The draggable point under a pointer. Axes are plotly's own, which know the zoom.
function pointAt(plot, event) {
  const trace = plot.data?.find(({ meta }) => meta === "draggable");
  if (!trace || !event.target.closest(".draglayer")) return undefined;
  const { x, y } = pixelOf(plot, event);
  const { xaxis, yaxis } = plot._fullLayout;
  const misses = trace.x.map(
    (_, i) =>
      Math.hypot(xaxis.l2p(trace.x[i]) - x, yaxis.l2p(trace.y[i]) - y) -
      Math.max(trace.marker.size[i] / 2 + 2, LEAST_REACH),
  );
  const i = misses.indexOf(Math.min(...misses));
  return misses[i] > 0 ? null : { data: trace.customdata[i], x: trace.x[i], y: trace.y[i] };
}

function pixelOf(plot, { clientX, clientY }) {
  const box = plot.getBoundingClientRect();
  const { xaxis, yaxis } = plot._fullLayout;
  return { x: clientX - box.left - xaxis._offset, y: clientY - box.top - yaxis._offset };
}

// A trace with all that is at `from` moved to `to`. A line that ends there stretches.
function stretched(trace, from, to) {
  if (trace.meta === "at rest") return { ...trace, visible: false };
  if (trace.fill) return trace;
  const [x, y] = [[...trace.x], [...trace.y]];
  const held = (i) => Math.hypot(trace.x[i] - from.x, trace.y[i] - from.y) < 2e-4;
  for (let first = 0, last; first < x.length; first = last + 1) {
    last = first;
    if (x[first] === null) continue;
    while (trace.mode === "lines" && x[last + 1] != null) last++;
    if (!held(first) && !held(last)) continue;
    for (let i = first; i <= last; i++) {
      const share = first === last ? 1 : Math.abs(i - (held(first) ? last : first)) / (last - first);
      x[i] += (to.x - from.x) * share;
      y[i] += (to.y - from.y) * share;
    }
  }
  return { ...trace, x, y };
}

function allowDragging(Plotly, plot, model, redraw) {
  let grip = null;
  let pressedBeside = null;
  const travel = (event, start) => Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
  const listen = (name, handler) => plot.addEventListener(name, handler, { capture: true, passive: false });

  listen("pointerdown", (event) => {
    const point = event.button === 0 ? pointAt(plot, event) : undefined;
    pressedBeside = point === null && plot._hoverdata?.[0]?.customdata == null ? event : null;
    if (!point) return;
    grip = { point, start: event, traces: plot.data, pixel: pixelOf(plot, event) };
    plot.setPointerCapture(event.pointerId);
  });
  // plotly would pan, and a tablet would scroll.
  for (const name of ["mousedown", "touchstart"]) {
    listen(name, (event) => {
      if (!grip) return;
      event.stopPropagation();
      event.preventDefault();
    });
  }
  listen("pointermove", (event) => {
    if (!grip) return void plot.classList.toggle("pk-over-point", Boolean(pointAt(plot, event)));
    if (!grip.to && travel(event, grip.start) < DRAG_BEGINS_AT) return;
    const pixel = pixelOf(plot, event);
    const along = (name) => {
      const axis = plot._fullLayout[`${name}axis`];
      const moved = axis.l2p(grip.point[name]) + pixel[name] - grip.pixel[name];
      return axis.p2l(Math.min(Math.max(moved, 12), axis._length - 12));
    };
    grip.to = { x: along("x"), y: along("y") };
    Plotly.Fx.unhover(plot);
    Plotly.react(plot, grip.traces.map((trace) => stretched(trace, grip.point, grip.to)), plot.layout);
  });
  listen("pointerup", () => {
    if (grip) model.send({ event: grip.to ? "drop" : "click", data: grip.point.data, ...grip.to });
    grip = null;
  });
  listen("pointercancel", () => {
    if (grip) redraw();
    grip = null;
  });
  listen("click", (event) => {
    const still = pressedBeside && (!event.isTrusted || travel(event, pressedBeside) < DRAG_BEGINS_AT);
    if (still) model.send({ event: "click", data: null });
    pressedBeside = null;
  });
}

function render({ model: proxy, el }) {
  const model = {
    politikShown: true,
    on: proxy.on.bind(proxy),
    send: proxy.send.bind(proxy),
    get: proxy.get.bind(proxy),
  };
  const plot = el.appendChild(document.createElement("div"));
  el.classList.add("pk-chart", "tex2jax_ignore", "mathjax_ignore");
  let Plotly;
  let listening = false;
  let drawn;
  let awaitingFit = true;
  function fits() {
    const planned = model.get("width");
    return !planned || (planned <= el.clientWidth && el.clientWidth <= planned * MOST_STRETCH);
  }

  // plotly is most of a click's cost, so it never repeats itself, and what is in view goes first:
  // the text, and then the charts.
  let inView = false;
  let putOff;
  function drawSoon() {
    clearTimeout(putOff);
    if (inView) requestAnimationFrame(() => setTimeout(draw));
    else putOff = setTimeout(draw, WAIT_OUT_OF_VIEW);
  }
  function redraw() {
    drawn = undefined;
    draw();
  }
  function stopWaiting() {
    awaitingFit = false;
    drawSoon();
  }

  async function draw() {
    if (!Plotly || !model.politikShown || !model.get("figure") || !el.clientWidth) return;
    if (awaitingFit && !fits()) return;
    awaitingFit = false;
    const ink = getComputedStyle(el).color;
    const wanted = [el.clientWidth, ink, model.get("figure")].join();
    if (wanted === drawn) return;
    drawn = wanted;
    const { data, layout } = JSON.parse(model.get("figure"), (_, value) =>
      value === model.get("ink") ? ink : value,
    );
    const sized = { ...layout, width: el.clientWidth, height: layout.height ?? 420 };
    await Plotly.react(plot, data, sized, { ...model.get("config"), responsive: false });
    if (listening) return;
    listening = true;
    allowDragging(Plotly, plot, model, redraw);
    plot.on("plotly_click", ({ points }) => {
      if (points[0]?.customdata != null) model.send({ event: "click", data: points[0].customdata });
    });
  }

  let width = 0;
  let reporting;
  const resizing = new ResizeObserver(() => {
    if (el.clientWidth === width) return;
    width = el.clientWidth;
    drawSoon();
    clearTimeout(reporting);
    if (!width || fits()) return;
    reporting = setTimeout(() => model.send({ event: "resize", width }), awaitingFit ? 0 : 150);
    // A busy kernel cannot fit the figure to this width, so it is then drawn as it is.
    if (awaitingFit) setTimeout(stopWaiting, LONGEST_WAIT_FOR_FIT);
  });
  // The theme's style sheet arrives a moment after its name does.
  const theming = new MutationObserver(() => [0, 400, 1500].map((wait) => setTimeout(draw, wait)));
  const scrolling = new IntersectionObserver((changes) => {
    inView = changes.at(-1).isIntersecting;
    drawSoon();
  });
  resizing.observe(el);
  scrolling.observe(el);
  theming.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  model.on("change:figure", drawSoon);
  model.on("change:width", stopWaiting);
  model.on("msg:custom", ({ event }) => event === "reset" && redraw());
  library(model).then((loaded) => {
    Plotly = loaded;
    drawSoon();
  });

  return () => {
    model.politikShown = false;
    clearTimeout(reporting);
    resizing.disconnect();
    scrolling.disconnect();
    theming.disconnect();
    Plotly?.purge(plot);
  };
}

export default { render };
