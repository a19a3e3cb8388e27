// Sends a chosen or dropped file to Python in pieces, since Jupyter drops a message over 10 MB.
const PIECE = 1_000_000;

// The pictures that notes name, the smallest first, for as long as there is room.
async function portraitsOf(notes, all, most) {
  let room = most - notes.reduce((sum, file) => sum + file.size, 0);
  const pictures = all.filter((file) => /\.(png|jpe?g|webp|gif|bmp)$/i.test(file.name));
  if (room <= 0 || !pictures.length) return [];
  const text = (await new Blob(notes).text().catch(() => "")).toLowerCase();
  const lines = (text.match(/^.*\.(png|jpe?g|webp|gif|bmp).*$/gm) || []).join().normalize();
  const isNamed = (name) => lines.includes(name) || lines.includes(encodeURI(name).toLowerCase());
  return pictures
    .filter((file) => isNamed(file.name.toLowerCase().normalize()))
    .sort((one, other) => one.size - other.size)
    .filter((file) => (room -= file.size) >= 0);
}

function render({ model, el }) {
  el.innerHTML = `
    <div class="pk" style="display: flex; flex-wrap: wrap; gap: 8px; align-items: center;
        padding: 10px; border: 1px dashed var(--pk-soft); border-radius: 6px">
      <button style="font-size: 13px; padding: 4px 12px"></button>
      <button style="font-size: 13px; padding: 4px 12px">Choose a folder</button>
      <span></span>
      <input type="file" hidden><input type="file" webkitdirectory hidden>
    </div>`;
  const [fileButton, folderButton] = el.querySelectorAll("button");
  const [fileInput, folderInput] = el.querySelectorAll("input");
  const status = el.querySelector("span");

  function draw() {
    fileButton.textContent = model.get("label");
    fileInput.setAttribute("aria-label", `${model.get("label")}: file`);
    folderButton.hidden = !model.get("folders");
    status.textContent = model.get("chosen") || "or drop it here";
    status.className = model.get("chosen") ? "" : "pk-soft";
  }

  async function send(name, files, paths) {
    const whole = new Blob(files);
    const sizes = files.map((file) => file.size);
    status.textContent = `Reading ${name}…`;
    try {
      for (let at = 0; whole.size <= model.get("most") && at < whole.size; at += PIECE) {
        model.send({ at }, undefined, [await whole.slice(at, at + PIECE).arrayBuffer()]);
      }
      model.send({ name, sizes, paths });
    } catch {
      model.send({ name, unreadable: true });
    }
    draw();
  }

  fileButton.onclick = () => fileInput.click();
  folderButton.onclick = () => folderInput.click();
  fileInput.onchange = async () => {
    const [file] = fileInput.files;
    if (file) await send(file.name, [file]);
    // Or choosing the same file again, once corrected, would do nothing.
    fileInput.value = "";
  };
  folderInput.onchange = async () => {
    const all = [...folderInput.files];
    const notes = all.filter((file) => /\.(md|canvas)$/i.test(file.name));
    notes.push(...(await portraitsOf(notes, all, model.get("most"))));
    const inside = (file) => file.webkitRelativePath.replace(/^[^/]*\//, "");
    if (all.length) await send(all[0].webkitRelativePath.split("/")[0], notes, notes.map(inside));
    folderInput.value = "";
  };
  el.ondragover = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  el.ondrop = (event) => {
    el.ondragover(event);
    const [file] = event.dataTransfer.files;
    if (file) send(file.name, [file]);
  };
  for (const name of ["label", "folders", "chosen"]) model.on(`change:${name}`, draw);
  draw();
}

export default { render };
