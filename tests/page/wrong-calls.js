// Never run: tsc checks it, and fails if it stops catching any of these.

import { engine } from "../../static/engine/client.js";

const puzzle = { size: 4, givens: "................" };

(await engine.call("play.verdict", { puzzle })).solutions;

// @ts-expect-error There is no such method.
engine.call("play.verdicts", { puzzle });
// @ts-expect-error The method has no such parameter.
engine.call("play.verdict", { puzzle, cell: 1 });
// @ts-expect-error A parameter is missing.
engine.call("hints.why_cell", { position: puzzle });
// @ts-expect-error A parameter has the wrong type.
engine.call("hints.why_cell", { position: puzzle, cell: "r1c1" });
// @ts-expect-error The result has no such part.
(await engine.call("play.verdict", { puzzle })).solution;
