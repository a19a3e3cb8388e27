// Runs in JupyterLab: plays rounds of clicks, and has the kernel write their times to a file.
async function timeClicks({ rounds, clicks, file }) {
  const panel = jupyterapp.shell.currentWidget;
  const kernel = panel.sessionContext.session.kernel;
  const run = (code) => kernel.requestExecute({ code, silent: true }).done;
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  let heard = 0;
  const hear = () => (heard = performance.now());
  let messages = [];
  kernel.iopubMessage.connect((_, message) => messages.push({ at: hear(), message }));

  // Of the kernel's answers that came before a time: its milliseconds, their number, their kB.
  function costs(until) {
    const early = messages.filter(({ at }) => at <= until).map(({ message }) => message);
    const answers = early.filter(({ header }) => header.msg_type !== "status");
    const size = answers.reduce((sum, { content }) => sum + JSON.stringify(content).length, 0);
    return [1000 * (answers.at(-1).header.cpu - early[0].header.cpu), answers.length, size / 1000];
  }

  // As long as a GM would look, which lets work that was put off finish too.
  async function quiet() {
    hear();
    while (kernel.status !== "idle" || performance.now() - heard < 1200) await pause(100);
  }

  function inWindow(element) {
    const { top, bottom } = element.getBoundingClientRect();
    const frame = panel.content.node.getBoundingClientRect();
    return bottom > frame.top && top < frame.bottom;
  }

  async function timed(label) {
    // The last, since the Factions tab has a page of the same name.
    const isSelector = label.startsWith(".");
    const control = [...panel.node.querySelectorAll(isSelector ? label : ".pk-screen button")].findLast(
      (each) => (isSelector || each.textContent.trim() === label) && each.offsetParent,
    );
    if (!control) throw new Error(`There is no "${label}".`);
    if (!inWindow(control)) {
      control.scrollIntoView({ block: "center" });
      await quiet();
    }
    messages = [];
    const start = performance.now();
    let [text, all] = [start, start];
    const changes = new MutationObserver((records) => {
      hear();
      const changed = [...new Set(records.map(({ target }) => target))].filter((it) => it.isConnected);
      const charts = new Set(changed.map((it) => (it.parentElement ?? it).closest(".pk-chart")));
      const hasText = charts.delete(null);
      requestAnimationFrame(() => {
        if (!hasText && ![...charts].some(inWindow)) return;
        // A message runs after the paint, and before the timer on which the charts are drawn.
        const painted = new MessageChannel();
        painted.port1.onmessage = () => {
          all = performance.now();
          if (hasText) text = all;
        };
        painted.port2.postMessage(null);
      });
    });
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    changes.observe(control.closest(".jp-OutputArea-output"), everything);
    control.click();
    await quiet();
    changes.disconnect();
    if (all === start) throw new Error(`"${label}" changed nothing.`);
    return [text - start, all - start, ...costs(all)];
  }

  let times = {};
  try {
    for (let round = 0; round < rounds; round++) {
      await run("screen.close()");
      await jupyterapp.commands.execute("notebook:run-all-cells");
      await quiet();
      for (const [name, label] of clicks) (times[name] ??= []).push(await timed(label));
    }
  } catch (error) {
    times = { error: `${error} after ${Object.keys(times)}` };
  }
  await run(`Path("${file}").write_text(${JSON.stringify(JSON.stringify(times))})`);
}
