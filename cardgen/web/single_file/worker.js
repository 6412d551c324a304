// The worker runs Python, so that the page never waits for it. It answers one message at a time.

import { unpacked } from "./parts.js";

/** @typedef {import("./parts.js").Part} Part */

// Pyodide asks for its files by URL. They are answered from the page's parts, and nothing is ever fetched.
const RUNTIME = "embedded://runtime/";
const PACKAGES = "/app";
// Pyodide reads and writes bytes as views of JavaScript arrays, which are copied here.
const BRIDGE = `
import sys
sys.path.insert(0, "${PACKAGES}")
from pyodide.ffi import to_js
from cardgen.web.browser_host import BrowserHost

host = BrowserHost()

def answer(name, request, language, stored):
    files = {path: content.to_bytes() if hasattr(content, "to_bytes") else None for path, content in stored}
    reply, writes = host.answer(name, request, language, files)
    return to_js([*reply, [list(write) for write in writes.items()]])

to_js([answer, host.take_back])
`;

/** @type {(...request: unknown[]) => [number, string, Uint8Array<ArrayBuffer>, string, unknown]} */
let answer;
/** @type {() => void} */
let takeBack;

/**
 * Under file:// a worker can import a module only from a data: URL. Its name stands for that URL in errors.
 * @param {string} name
 * @param {Uint8Array | undefined} source
 */
function moduleFrom(name, source) {
  const text = `${new TextDecoder().decode(source)}\n//# sourceURL=${name}`;
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`);
}

/** @param {Map<string, Uint8Array<ArrayBuffer>>} files */
async function startPyodide(files) {
  self.fetch = async (url) =>
    new Response(files.get(String(url).replace(RUNTIME, "")), { headers: { "Content-Type": "application/wasm" } });
  // Pyodide would wait for ever if the browser refused its WebAssembly.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => {
    const started = instantiateStreaming(...given);
    started.catch(reportError);
    return started;
  };
  const [loader, core] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map((name) => moduleFrom(name, files.get(name))));
  const lockFileContents = new TextDecoder().decode(files.get("pyodide-lock.json"));
  const options = { indexURL: RUNTIME, packageBaseUrl: RUNTIME, lockFileContents, createPyodideModule: core.default };
  const pyodide = await loader.loadPyodide(options);
  // All these files share one buffer. Giving it away frees it now, which the garbage collector would do late.
  structuredClone(null, { transfer: [[...files.values()][0].buffer] });
  return pyodide;
}

/** @param {{runtime: Part, packages: Part[]}} parts */
async function start({ runtime, packages }) {
  const runtimeFiles = await unpacked(runtime);
  postMessage({ progress: 30 });
  const [pyodide, ...folders] = await Promise.all([startPyodide(runtimeFiles), ...packages.map(unpacked)]);
  postMessage({ progress: 65 });
  for (const [path, content] of folders.flatMap((files) => [...files])) {
    pyodide.FS.mkdirTree(`${PACKAGES}/${path}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`${PACKAGES}/${path}`, content, { canOwn: true });
  }
  [answer, takeBack] = pyodide.runPython(BRIDGE);
  Object.assign(self, { pyodide }); // The tests look inside Python through this.
}

/** Any failure that gets this far has left Python unusable. The page hears of it, and starts another worker. */
self.onmessage = async ({ data }) => {
  try {
    if (data.start) postMessage({ result: await start(data.start) });
    else if (data.takeBack) postMessage({ result: takeBack() });
    else {
      const [status, type, content, fileName, writes] = answer(...data.call);
      postMessage({ result: { status, type, content, fileName, writes } }, { transfer: [content.buffer] });
    }
  } catch (failure) {
    postMessage({ failure: String(failure) });
  }
};
