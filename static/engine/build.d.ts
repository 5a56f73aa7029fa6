// The build writes build.js, which tells the worker where Python's files are.

/** A file to download: its address relative to build.js, and its size for the progress bar. */
export type Download = { url: string; bytes: number };

export const downloads: { wasm: Download; library: Download; engine: Download };
/** numpy and the reader of pictures, which wait until one comes. */
export const extras: Download[];
/** The folder of Pyodide's own files, relative to build.js. */
export const pyodideFolder: string;
/** Pyodide's lock file, less the packages, of which the engine needs none. */
export const lockFile: string;
