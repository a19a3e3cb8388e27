// Prints a page that Python sends, apart from the screen around it, or copies a text.

function print(page) {
  document.querySelector("iframe.pk-printing")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { className: "pk-printing", srcdoc: page, tabIndex: -1 });
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  frame.addEventListener("load", () => {
    // It may hold secrets, and the screen may be turned to the players next.
    frame.contentWindow.addEventListener("afterprint", () => setTimeout(() => frame.remove()));
    frame.contentWindow.print();
  });
  document.body.append(frame);
}

function initialize({ model }) {
  model.on("msg:custom", async (asked) => {
    if (asked.print) return print(asked.print);
    try {
      await navigator.clipboard.writeText(asked.copy);
      model.send({ copied: true });
    } catch {
      model.send({ copied: false });
    }
  });
}

export default { initialize, render() {} };
