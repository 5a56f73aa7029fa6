// Prints the files that Pyodide reads in order to start and to import some modules.
// The arguments are a wheel to install, which may be an empty file, and then the modules.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
const wheel = new Uint8Array(readFileSync(process.argv[2]));
if (wheel.length) pyodide.unpackArchive(wheel, "zip", { extractDir: "/wheel.zip" });
pyodide.globals.set("wanted", pyodide.toPy(process.argv.slice(3)));
console.log(
  pyodide.runPython(`
import importlib, json, sys

sys.path.append("/wheel.zip")
for name in wanted:
    try:
        importlib.import_module(name)
    except ImportError:
        pass  # "from a import b" may name a function, and some modules are for other platforms.

origins = [getattr(getattr(module, "__spec__", None), "origin", None) or "" for module in sys.modules.values()]
json.dumps(sorted({origin.partition(".zip/")[2] for origin in origins} - {""}))
`),
);
