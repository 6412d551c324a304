// Makes an element like a newer copy of it, in place: focus, ticks, typed text and loaded pictures stay.

// The reader sets these, not the server.
const KEPT = ["open", "hidden"];

export function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (KEPT.includes(name)) continue;
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    else if (old.getAttribute(name) !== fresh.getAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
  }
  morphChildren(old, fresh);
}

// Children pair up by id, or else in order among those of their kind.
function keyed(parent) {
  const counts = {};
  const key = (node) => `${node.nodeName} ${node.id || (counts[node.nodeName] = (counts[node.nodeName] ?? 0) + 1)}`;
  return new Map([...parent.childNodes].filter(matters).map((node) => [key(node), node]));
}

// Blank text between elements is left alone: pairing it would move its neighbours, and a move loses focus.
const matters = (node) => node.nodeType === Node.ELEMENT_NODE || node.nodeValue.trim();

function morphChildren(old, fresh) {
  const [had, wanted] = [keyed(old), keyed(fresh)];
  for (const [key, node] of had) if (!wanted.has(key)) node.remove();
  let next = old.firstChild;
  for (const [key, node] of wanted) {
    while (next && !matters(next)) next = next.nextSibling;
    const kept = had.get(key);
    if (kept) morph(kept, node);
    if (kept && kept === next) next = next.nextSibling;
    else old.insertBefore(kept ?? node, next);
  }
}
