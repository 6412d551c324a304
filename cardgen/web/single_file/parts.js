// The file carries its other files in parts. A part is a line of JSON that lists them, then their bytes, gzipped
// and written in base 85. It is cut in pieces, so that the browser can pause while it reads the page.

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;.=>?@^_`{|}~";
// The page takes this many pieces, or decodes this many digits, before it lets the browser do other work.
const PIECES_AT_ONCE = 16;
const DIGITS_AT_ONCE = 500_000;

/** @typedef {{size: number, digits: Blob}} Part The size is that of the unpacked bytes. */

/** @type {Map<string, Promise<Part>>} */
const taken = new Map();

/**
 * Return a part that the page holds as plain text.
 * @param {string} name
 */
export function plainPart(name) {
  return piecesOf(name)[0].data;
}

/**
 * Return a packed part. Its text moves from the page to a Blob, which a worker can read without a copy.
 * @param {string} name
 */
export function packedPart(name) {
  const part = taken.get(name) ?? takenOut(piecesOf(name));
  taken.set(name, part);
  return part;
}

/** @param {string} name */
function piecesOf(name) {
  return Array.from(document.querySelectorAll(`script[data-part=${name}]`), (piece) => /** @type {Text} */ (piece.firstChild));
}

/** @param {Text[]} pieces The first gives the size. */
async function takenOut([size, ...pieces]) {
  const blobs = [];
  while (pieces.length > 0) {
    const some = pieces.splice(0, PIECES_AT_ONCE);
    const blob = new Blob(some.map((piece) => piece.data));
    for (const piece of some) piece.data = "";
    blobs.push(blob);
    await blob.slice(0, 1).arrayBuffer(); // A timer would also give way, but is slow in a hidden tab.
  }
  return { size: Number(size.data), digits: new Blob(blobs) };
}

/**
 * Five digits give four bytes. A shorter group at the end gives one byte less than it has digits.
 * @param {Uint8Array} text
 */
function decoded(text) {
  const values = new Uint8Array(128);
  for (let value = 0; value < DIGITS.length; value++) values[DIGITS.charCodeAt(value)] = value;
  const bytes = new DataView(new ArrayBuffer(Math.ceil(text.length / 5) * 4));
  for (let start = 0, at = 0; start < text.length; start += 5, at += 4) {
    let number = 0;
    for (let index = start; index < start + 5; index++) {
      number = (Math.imul(number, 85) + (index < text.length ? values[text[index]] : 84)) | 0;
    }
    bytes.setInt32(at, number);
  }
  return new Uint8Array(bytes.buffer, 0, Math.floor((text.length * 4) / 5));
}

/**
 * Return a part's files by their path.
 * @param {Part} part
 */
export async function unpacked({ size, digits }) {
  const bytes = new Uint8Array(size);
  let read = 0;
  const packed = new ReadableStream({
    async pull(stream) {
      const text = await digits.slice(read, (read += DIGITS_AT_ONCE)).arrayBuffer();
      stream.enqueue(decoded(new Uint8Array(text)));
      if (read >= digits.size) stream.close();
    },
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
  return new Map(sizes.map(([path, length]) => [path, bytes.subarray(end, (end += length))]));
}
