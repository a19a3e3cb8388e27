// Pointing at a figure's points, and dragging them. Both are sketched over plotly's own drawing,
// which would take too long to make again at every move.

const DRAG_BEGINS_AT = 4;
const LEAST_REACH = 9;
// A pointer that only passes over a point does not make the figure flicker.
const POINTING_BEGINS_AFTER = 90;

const pointsOf = (plot) => plot.data?.find(({ meta }) => meta?.lines);

function pixelOf(plot, { clientX, clientY }) {
  const box = plot.getBoundingClientRect();
  const { xaxis, yaxis } = plot._fullLayout;
  return { x: clientX - box.left - xaxis._offset, y: clientY - box.top - yaxis._offset };
}

// Axes are plotly's own, which know the zoom.
function spotOf(plot, i) {
  const { xaxis, yaxis } = plot._fullLayout;
  const { x, y, marker } = pointsOf(plot);
  return { x: xaxis.l2p(x[i]), y: yaxis.l2p(y[i]), radius: marker.size[i] / 2 };
}

// The number of the point under a pointer, or -1.
function pointAt(plot, event) {
  const { x, y } = pixelOf(plot, event);
  const misses = pointsOf(plot).x.map((_, i) => {
    const spot = spotOf(plot, i);
    return Math.hypot(spot.x - x, spot.y - y) - Math.max(spot.radius + 2, LEAST_REACH);
  });
  const i = misses.indexOf(Math.min(...misses));
  return misses[i] > 0 ? -1 : i;
}

const plain = (html) =>
  new DOMParser().parseFromString(html.replaceAll("<br>", " · "), "text/html").body.textContent;

function shape(name, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return made;
}

// A line from rim to rim. An arrow bends to its own right, and a double line to its left.
function lineShapes(from, to, { colour, dash, width, arrow, mark }) {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const bend = arrow * Math.min(Math.max(length * 0.18, 12), 52) * (dash === "double" ? -0.5 : 1);
  const pull = (from.radius + length - to.radius) / 2;
  const [start, end] = [from.radius, length - to.radius - 2];
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const line = shape("g", { transform: `translate(${from.x} ${from.y}) rotate(${angle})`, fill: colour });
  const stroke = { fill: "none", stroke: colour, "stroke-width": width };
  if (dash.includes("px")) stroke["stroke-dasharray"] = dash;
  for (const y of dash === "double" ? [-1.5, 1.5] : [0]) {
    line.append(shape("path", { ...stroke, d: `M${start},${y}Q${pull},${bend + y} ${end - 5 * arrow},${y}` }));
  }
  const turn = (Math.atan2(-bend, end - pull) * 180) / Math.PI;
  if (arrow) line.append(shape("path", { d: "M1,0l-12,-5v10z", transform: `translate(${end}) rotate(${turn})` }));
  if (mark) line.append(shape("path", { d: `M${pull - 6},${bend / 2}l6,-6l6,6l-6,6z`, fill: mark }));
  return line;
}

function sketchOn(plot) {
  // It stands beside the toolbar, in place of plotly's hover label, which would cover names.
  const status = document.createElement("div");
  status.className = "pk-pointed pk-no-names";
  status.style.cssText = `position: absolute; top: 4px; left: 10px; right: 190px; font: 12px/18px system-ui, sans-serif;
    overflow: hidden; white-space: nowrap; text-overflow: ellipsis; pointer-events: none`;
  let added = [];
  let faded = [];
  function clear() {
    added.forEach((each) => each.remove());
    faded.forEach((each) => each.style.removeProperty("filter"));
    [added, faded] = [[], []];
  }
  function fade(element, opacity) {
    element.style.filter = `opacity(${opacity})`;
    faded.push(element);
  }
  // One point's lines, with the point `at` another pixel or about to be joined `onto` another.
  function show(i, { at, onto } = {}) {
    clear();
    const { meta, hovertext, customdata } = pointsOf(plot);
    const { lines, looks } = meta;
    const traces = [...plot.querySelectorAll(".scatterlayer > .trace")];
    const points = traces.find((each) => each.__data__[0].trace.meta?.lines);
    const spot = (n) => ({ ...spotOf(plot, n), ...(n === i && at) });
    const own = onto == null ? lines.filter(([from, to]) => from === i || to === i) : [];
    const circle = new Set([i, onto, ...own.flatMap(([from, to]) => [from, to])]);
    const sketch = shape("g", { class: "pk-sketch" });
    sketch.append(...own.map(([from, to, look]) => lineShapes(spot(from), spot(to), looks[look])));
    const ring = ({ x, y, radius }) =>
      shape("circle", { cx: x, cy: y, r: radius + 5, fill: "#8884", stroke: "currentColor", "stroke-width": 1.5 });
    if (at) sketch.append(ring(spot(i)));
    if (onto != null) {
      const look = { colour: "currentColor", dash: "solid", width: 2.5, arrow: true };
      sketch.append(ring(spot(onto)), lineShapes(spot(i), spot(onto), look));
    }
    // Whoever is dragged may be dropped on anyone, so nobody else fades then.
    const fades = (n) => (at ? n === i : onto == null && !circle.has(n));
    for (const trace of traces) if (trace !== points && trace.__data__[0].trace.fill === "none") fade(trace, 0.15);
    for (const each of points.querySelectorAll(".point, .textpoint")) {
      const n = each.__data__.i;
      if (at && n === i) {
        const home = spotOf(plot, i);
        const ghost = shape("g", { transform: `translate(${at.x - home.x} ${at.y - home.y})` });
        ghost.append(each.cloneNode(true));
        sketch.append(ghost);
      }
      if (fades(n)) fade(each, 0.35);
    }
    for (const picture of plot.querySelectorAll(".imagelayer image")) {
      const { x, y } = picture.__data__;
      if (fades(pointsOf(plot).x.findIndex((it, n) => it === x && pointsOf(plot).y[n] === y))) fade(picture, 0.35);
    }
    points.before(sketch);
    added.push(sketch);
    tell(onto == null ? plain(hovertext[i]) : `${customdata[i]} → ${customdata[onto]}`);
  }
  function tell(text) {
    status.textContent = text;
    plot.querySelector(".svg-container").append(status);
    added.push(status);
    fade(plot.querySelector(".hoverlayer"), 0);
  }
  return { show, tell, clear };
}

function followPointer(Plotly, plot, model) {
  const sketch = sketchOn(plot);
  let grip = null;
  let pressedBeside = null;
  let pointed = -1;
  let dwelling;
  // A dropped point stays sketched in its new place until the kernel has answered.
  let dropped = false;
  const travel = (event, start) => Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
  const listen = (name, handler) => plot.addEventListener(name, handler, { capture: true, passive: false });
  const overPoints = (event) => pointsOf(plot) && event.target.closest(".draglayer");

  function clear() {
    clearTimeout(dwelling);
    sketch.clear();
    [pointed, dropped] = [-1, false];
  }
  function point(i) {
    plot.classList.toggle("pk-over-point", i >= 0);
    if (i === pointed || dropped) return;
    clear();
    pointed = i;
    if (i < 0) return;
    sketch.tell(plain(pointsOf(plot).hovertext[i]));
    dwelling = setTimeout(() => sketch.show(i), POINTING_BEGINS_AFTER);
  }
  // The figure may be drawn anew under the pointer, so a grip goes by the point's data.
  const held = () => pointsOf(plot)?.customdata.indexOf(grip.data) ?? -1;

  listen("pointerdown", (event) => {
    const i = event.button === 0 && overPoints(event) ? pointAt(plot, event) : undefined;
    pressedBeside = i === -1 && plot._hoverdata?.[0]?.customdata == null ? event : null;
    if (!(i >= 0)) return;
    grip = { data: pointsOf(plot).customdata[i], start: event, pixel: pixelOf(plot, event) };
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
    if (!grip) return point(overPoints(event) ? pointAt(plot, event) : -1);
    const i = held();
    if (i < 0 || (!grip.outcome && travel(event, grip.start) < DRAG_BEGINS_AT)) return;
    clearTimeout(dwelling);
    Plotly.Fx.unhover(plot);
    const onto = model.get("joins") ? pointAt(plot, event) : -1;
    if (onto >= 0 && onto !== i) {
      grip.outcome = { event: "join", onto: pointsOf(plot).customdata[onto] };
      return sketch.show(i, { onto });
    }
    const [pixel, home, { xaxis, yaxis }] = [pixelOf(plot, event), spotOf(plot, i), plot._fullLayout];
    const along = (name, axis) => Math.min(Math.max(home[name] + pixel[name] - grip.pixel[name], 12), axis._length - 12);
    const at = { x: along("x", xaxis), y: along("y", yaxis) };
    grip.outcome = { event: "drop", x: xaxis.p2l(at.x), y: yaxis.p2l(at.y) };
    sketch.show(i, { at });
  });
  listen("pointerup", () => {
    if (!grip) return;
    model.send({ event: "click", data: grip.data, ...grip.outcome });
    if (grip.outcome?.event === "join") clear();
    dropped = grip.outcome?.event === "drop";
    grip = null;
  });
  listen("pointercancel", () => {
    clear();
    grip = null;
  });
  plot.addEventListener("pointerleave", () => grip || point(-1));
  listen("click", (event) => {
    const still = pressedBeside && (!event.isTrusted || travel(event, pressedBeside) < DRAG_BEGINS_AT);
    if (still) model.send({ event: "click", data: null });
    pressedBeside = null;
  });
  plot.on("plotly_relayout", clear);
  return { clear };
}

