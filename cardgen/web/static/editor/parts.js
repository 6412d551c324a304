// The form is updated in place. These keep the parts that stay, and move as few elements as they can.

/**
 * Return a part for each key, in their order. Only those that `parts` lacks are made.
 * @template Part
 * @param {Map<string, Part>} parts
 * @param {string[]} keys
 * @param {(key: string, index: number) => Part} make
 */
export function keptParts(parts, keys, make) {
  return new Map(keys.map((key, index) => [key, parts.get(key) ?? make(key, index)]));
}

/**
 * @param {Element} parent
 * @param {Element[]} children
 */
export function placeChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}
