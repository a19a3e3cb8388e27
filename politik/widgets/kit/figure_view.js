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

  async function draw() {
    if (!Plotly || !model.get("figure") || !el.clientWidth) return;
    const ink = getComputedStyle(el).color;
    const { data, layout } = JSON.parse(model.get("figure"), (_, value) =>
      value === model.get("ink") ? ink : value,
    );
    const sized = { ...layout, width: el.clientWidth, height: layout.height ?? 420 };
    await Plotly.react(plot, data, sized, { ...model.get("config"), responsive: false });
    if (listening) return;
    listening = true;
    plot.on("plotly_click", ({ points }) => {
      if (points[0]?.customdata != null) model.send({ event: "click", data: points[0].customdata });
    });
  }

  let width = 0;
  const resizing = new ResizeObserver(() => {
    if (el.clientWidth !== width) requestAnimationFrame(draw);
    width = el.clientWidth;
  });
  // The theme's style sheet arrives a moment after its name does.
  const theming = new MutationObserver(() => [0, 400, 1500].map((wait) => setTimeout(draw, wait)));
  resizing.observe(el);
  theming.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  model.on("change:figure", draw);
  library(model).then((loaded) => {
    Plotly = loaded;
    draw();
  });

  return () => {
    model.politikShown = false;
    resizing.disconnect();
    theming.disconnect();
    Plotly?.purge(plot);
  };
}

export default { render };
