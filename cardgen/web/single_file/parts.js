// The file carries its other files in parts. A part is a line of JSON that lists them, then their bytes, gzipped.

/**
 * Return a part as the page holds it, in base64.
 * @param {string} name
 */
export function packedPart(name) {
  return document.getElementById(`part-${name}`)?.textContent ?? "";
}

/** @param {string} base64 */
function decoded(base64) {
  const { fromBase64 } = /** @type {{fromBase64?: (text: string) => Uint8Array<ArrayBuffer>}} */ (Uint8Array);
  if (fromBase64) return fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * Return a part's files by their path.
 * @param {string} packed
 */
export async function unpacked(packed) {
  const stream = new Blob([decoded(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(sizes.map(([path, size]) => [path, bytes.subarray(end, (end += size))]));
}
