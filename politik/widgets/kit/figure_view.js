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

const LONGEST_WAIT_FOR_FIT = 1000;
// A figure may be stretched this far, since that only gives its labels more room.
const MOST_STRETCH = 1.25;
const WAIT_OUT_OF_VIEW = 600;

function shown(proxy) {
  return {
    politikShown: true,
    on: proxy.on.bind(proxy),
    send: proxy.send.bind(proxy),
    get: proxy.get.bind(proxy),
  };
}

// A chart on a page that is built ahead fetches plotly, so that the first click need not.
function initialize({ model: proxy }) {
  const model = shown(proxy);
  library(model);
  return () => (model.politikShown = false);
}

function render({ model: proxy, el }) {
  const model = shown(proxy);
  const plot = el.appendChild(document.createElement("div"));
  el.classList.add("pk-chart", "tex2jax_ignore", "mathjax_ignore");
  let Plotly;
  let pointer;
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
    pointer?.clear();
    await Plotly.react(plot, data, sized, { ...model.get("config"), responsive: false });
    if (pointer) return;
    pointer = followPointer(Plotly, plot, model);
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
  model.on("msg:custom", ({ event }) => event === "reset" && pointer?.clear());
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

export default { initialize, render };
