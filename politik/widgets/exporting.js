// Hands the bytes that Python sends to the browser, as a download.
const KEPT_FOR_MS = 60_000;

function initialize({ model }) {
  model.on("msg:custom", ({ name }, buffers) => {
    const url = URL.createObjectURL(new Blob(buffers, { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href: url, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(url), KEPT_FOR_MS);
  });
}

export default { initialize, render() {} };
