// The file carries its other files in parts. A part is a line of JSON that lists them, then their bytes, gzipped
// and written in base 85. It is cut in pieces, so that the browser can pause while it reads the page.

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;.=>?@^_`{|}~";

/**
 * Return a part's pieces as the page holds them.
 * @param {string} name
 */
export function packedPart(name) {
  return Array.from(document.querySelectorAll(`[data-part=${name}]`), (piece) => piece.textContent ?? "");
}

/**
 * Five digits give four bytes. A shorter group at the end gives one byte less than it has digits.
 * @param {string} text
 */
function decoded(text) {
  const values = new Uint8Array(128);
  for (let value = 0; value < DIGITS.length; value++) values[DIGITS.charCodeAt(value)] = value;
  const bytes = new DataView(new ArrayBuffer(Math.ceil(text.length / 5) * 4));
  for (let start = 0, at = 0; start < text.length; start += 5, at += 4) {
    let number = 0;
    for (let index = start; index < start + 5; index++) {
      number = (Math.imul(number, 85) + (index < text.length ? values[text.charCodeAt(index)] : 84)) | 0;
    }
    bytes.setInt32(at, number);
  }
  return new Uint8Array(bytes.buffer, 0, Math.floor((text.length * 4) / 5));
}

/**
 * Return a part's files by their path. The pieces are used up, so that no part is in memory twice.
 * @param {string[]} pieces The first gives the size of the whole.
 */
export async function unpacked(pieces) {
  const bytes = new Uint8Array(Number(pieces.shift()));
  const packed = new ReadableStream({
    pull: (stream) => (pieces.length > 0 ? stream.enqueue(decoded(pieces.shift() ?? "")) : stream.close()),
  });
  let end = 0;
  const write = (/** @type {Uint8Array} */ chunk) => {
    bytes.set(chunk, end);
    end += chunk.length;
  };
  await packed.pipeThrough(new DecompressionStream("gzip")).pipeTo(new WritableStream({ write }));
  end = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(sizes.map(([path, size]) => [path, bytes.subarray(end, (end += size))]));
}
