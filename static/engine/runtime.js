// Downloads Pyodide and the engine, and starts them.

import { downloads, lockFile, pyodideFolder } from "./build.js";

const ENGINE_PATH = "/lib/ninefold.zip";
// The rest of the progress bar stands for starting Python.
const DOWNLOAD_SHARE = 0.9;

export class StartError extends Error {
  /**
   * @param {"download" | "unsupported"} reason
   * @param {unknown} cause
   */
  constructor(reason, cause) {
    super(`Python did not start: ${cause}`);
    this.reason = reason;
  }
}

/**
 * @param {(fraction: number) => void} onProgress
 * @param {() => void} onDownloaded Told when nothing more is awaited from the network.
 * @returns {Promise<import("./scheduler.js").Api>}
 */
export async function loadEngine(onProgress, onDownloaded) {
  if (typeof WebAssembly !== "object") throw new StartError("unsupported", "there is no WebAssembly");
  const total = Object.values(downloads).reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    onProgress(Math.min(received / total, 1) * DOWNLOAD_SHARE);
  };
  const folder = new URL(pyodideFolder, import.meta.url).href;
  const files = [downloads.wasm, downloads.library, downloads.engine].map((file) => download(file, count));
  const [wasmFile, libraryFile, engineFile] = files;
  const scripts = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importScript(folder + name));
  Promise.allSettled([...files.map((file) => file.whole), ...scripts]).then(onDownloaded);
  const [wasm, library, engine, loader, glue] = await Promise.all([
    compile(wasmFile),
    unpack(libraryFile),
    unpack(engineFile),
    ...scripts,
  ]);
  /** @type {import("pyodide").PyodideInterface} */
  const pyodide = await Promise.race([
    supply(wasm, new Response(library)),
    loader.loadPyodide({ indexURL: folder, lockFileContents: lockFile, createPyodideModule: glue.default }),
  ]);
  pyodide.FS.writeFile(ENGINE_PATH, new Uint8Array(engine), { canOwn: true });
  pyodide.runPython(`import sys; sys.path.insert(0, "${ENGINE_PATH}")`);
  const { start, resume, cancel } = pyodide.pyimport("ninefold.worker");
  return { start, resume, cancel };
}

/**
 * @param {import("./build.js").Download} file
 * @param {(bytes: number) => void} count Told of each chunk.
 * @returns {{begun: Promise<Response>, whole: Promise<Response>}} One response: at its first byte, and its last.
 */
function download({ url, bytes }, count) {
  const begun = fetch(new URL(url, import.meta.url));
  const whole = begun.then(async (response) => {
    const reader = response.clone().body?.getReader();
    if (!response.ok || !reader) throw new Error(`${url} answered ${response.status}`);
    let received = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      received += chunk.value.length;
      count(chunk.value.length);
    }
    if (received !== bytes) throw new Error(`${url} has ${received} bytes, not ${bytes}`);
    return response;
  });
  return { begun, whole: whole.catch(failDownload) };
}

/** @param {ReturnType<typeof download>} archive */
async function unpack({ whole }) {
  const stream = (await whole).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer().catch(failDownload);
}

/**
 * Compile while downloading, unless the host sent a type that forbids it.
 * @param {ReturnType<typeof download>} wasm
 */
async function compile({ begun, whole }) {
  const compiling = begun.then(async (response) =>
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()),
  );
  const [downloaded, compiled] = await Promise.allSettled([whole, compiling]);
  if (downloaded.status === "rejected") throw downloaded.reason;
  if (compiled.status === "rejected") throw new StartError("unsupported", compiled.reason);
  return compiled.value;
}

/** @param {string} url */
function importScript(url) {
  return import(url).catch((error) => {
    throw new StartError(error instanceof SyntaxError ? "unsupported" : "download", error);
  });
}

/**
 * @param {unknown} cause
 * @returns {never}
 */
function failDownload(cause) {
  throw new StartError("download", cause);
}

/**
 * Hand Pyodide the files that are already here. It has no option for that, and left to fetch them itself
 * it shows no progress, and hangs without rejecting when one is bad.
 * @param {WebAssembly.Module} module
 * @param {Response} library
 * @returns {Promise<never>} Rejects if the module cannot be instantiated, as when memory is short.
 */
function supply(module, library) {
  globalThis.fetch = async (url) => (String(url).endsWith(".wasm") ? new Response() : library);
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_source, imports) => {
      const instantiating = WebAssembly.instantiate(module, imports);
      instantiating.catch(reject);
      return instantiating.then((instance) => ({ module, instance }));
    };
  });
}
