// Writes what the app shows into the page's address, and asks the kernel to look at the save.

const LOOK_EVERY_MS = 700;

function render({ model }) {
  function write() {
    const query = new URLSearchParams(model.get("query"));
    const token = new URLSearchParams(location.search).get("token");
    if (token) query.set("token", token);
    history.replaceState(null, "", `?${query}`);
  }
  write();
  model.on("change:query", write);
  const looking = setInterval(() => {
    if (!document.querySelector("[data-stopped]")) model.send("look");
  }, LOOK_EVERY_MS);
  return () => clearInterval(looking);
}

export default { render };
