// Says so when the kernel is out of reach ("away") or has ended ("gone").

const ENDED = ["dead", "terminating", "restarting", "autorestarting"];
const KNOCK_EVERY_MS = 1500;
const NOT_KEPT = "Nothing that you do here now is kept.";
const IN_THE_APP = {
  away: `politik has stopped. ${NOT_KEPT} Start it again, and this page will come back by itself.`,
  gone: `This page has stopped working. ${NOT_KEPT} Reload it to go on from your last step.`,
};
const IN_A_NOTEBOOK = {
  away: `JupyterLab has stopped, or cannot be reached. ${NOT_KEPT} Start it again, reload this page, and choose Run → Run All Cells.`,
  gone: `The notebook's kernel has stopped or restarted. ${NOT_KEPT} Choose Run → Run All Cells to go on from what was saved.`,
};

function render({ model, el }) {
  const kernel = model.widget_manager?.kernel;
  // Other notebook programs do not show their kernel to a widget.
  if (!kernel?.statusChanged) return;
  const inApp = "voila" in document.body.dataset;
  let state = "";
  let serverWasDown = false;

  function say(next) {
    if (next === state) return;
    state = next;
    el.closest(".pk-screen")?.toggleAttribute("data-stopped", Boolean(state));
    el.replaceChildren();
    if (!state) return;
    const alarm = el.appendChild(document.createElement("div"));
    alarm.className = "pk-alarm";
    alarm.setAttribute("role", "alert");
    alarm.textContent = (inApp ? IN_THE_APP : IN_A_NOTEBOOK)[state];
    // At once, since a server can be started again between two knocks.
    if (inApp && state === "away") knock();
    if (inApp && state === "gone") {
      const reload = alarm.appendChild(document.createElement("button"));
      reload.textContent = "Reload";
      reload.className = "pk-repeats"; // The press guard would wait for the kernel that has gone.
      reload.onclick = () => location.reload();
    }
  }

  let ended = false;
  function look() {
    ended ||= ENDED.includes(kernel.status);
    if (serverWasDown) say("away");
    else if (ended) say("gone");
    else if (kernel.isDisposed) say(inApp ? state : "gone"); // The app lets go of it on leaving.
    else say(kernel.connectionStatus === "connected" ? "" : "away");
  }

  // A server that was started again has none of the old kernels, so only a reload will do.
  async function knock() {
    if (!state) return;
    const address = `${kernel.serverSettings.baseUrl}api/kernels/${kernel.id}`;
    const answer = await fetch(address, { cache: "no-store" }).catch(() => null);
    if (answer && !answer.ok && serverWasDown) {
      clearInterval(knocking);
      return location.reload();
    }
    serverWasDown = !answer;
    if (answer) ended ||= !answer.ok || kernel.connectionStatus === "disconnected";
    look();
  }

  const knocking = inApp ? setInterval(knock, KNOCK_EVERY_MS) : undefined;
  const signals = [kernel.statusChanged, kernel.connectionStatusChanged, kernel.disposed];
  for (const signal of signals) signal.connect(look);
  return () => {
    clearInterval(knocking);
    for (const signal of signals) signal.disconnect(look);
  };
}

export default { render };
