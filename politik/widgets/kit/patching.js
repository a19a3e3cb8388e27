// Makes elements match new HTML in place, so that a caret, an open list or a held button lives on.
// A control is the same control while its tag, action and key are.

const idOf = ({ tagName, dataset }) => `${tagName} ${dataset.action} ${dataset.key ?? ""}`;
const KEYED = "[data-action], [data-key]";
const controlsIn = (node) =>
  node.nodeType !== 1 ? [] : node.matches(KEYED) ? [node] : [...node.querySelectorAll(KEYED)];

// Puts a box or a list back to what its HTML says.
function restore(control) {
  if (control.options) for (const each of control.options) each.selected = each.defaultSelected;
  else if (control.type === "checkbox") control.checked = control.defaultChecked;
  else if (control.value !== control.defaultValue) control.value = control.defaultValue;
}

// `typing` holds the boxes whose text has not been sent yet.
function patchChildren(parent, model, typing) {
  const holders = new Map();
  const plain = [];
  for (const child of parent.childNodes) {
    const ids = controlsIn(child).map(idOf);
    for (const id of ids) if (!holders.has(id)) holders.set(id, child);
    if (!ids.length) plain.push(child);
  }
  const unused = new Set(parent.childNodes);
  const children = [...model.childNodes].map((wanted) => {
    const ids = controlsIn(wanted).map(idOf);
    const fits = (old) => unused.has(old) && old.nodeName === wanted.nodeName;
    const old = (ids.length ? ids.map((id) => holders.get(id)) : plain).find(fits);
    if (!old) return wanted;
    unused.delete(old);
    if (!old.isEqualNode(wanted)) patch(old, wanted, typing);
    return old;
  });
  for (const old of unused) old.remove();
  // An element that is moved loses the caret, so the others go round the one that has it.
  let place = parent.firstChild;
  for (const child of children) {
    if (child === place || child.contains(document.activeElement)) place = child.nextSibling;
    else parent.insertBefore(child, place);
  }
}

function patch(old, wanted, typing) {
  if (old.nodeType !== 1) return void (old.nodeValue = wanted.nodeValue);
  const isBox = old.matches("input, textarea");
  const shown = old.value;
  const said = ({ defaultValue, defaultChecked, innerHTML }) => [defaultValue, defaultChecked, innerHTML].join();
  const differs = old.matches("input, textarea, select") && said(old) !== said(wanted);
  for (const name of old.getAttributeNames()) {
    // Whether a fold is open is the GM's to say.
    if (!wanted.hasAttribute(name) && name !== "open" && name !== "aria-busy") old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, wanted, typing);
  // A form's list holds its choice until the form is sent, and goes blank if that has gone.
  if (old.matches("form select:not([data-action])")) old.value = shown;
  else if (differs && !(isBox && typing.has(old))) restore(old);
  else if (isBox && old.value !== shown) old.value = shown;
}

