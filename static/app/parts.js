/** The parts that main.js makes. Each feature takes from them only those that it needs. */

/**
 * @typedef {object} Parts
 * @property {import("../game/state.js").State} state
 * @property {import("../ui/status.js").Status} status
 * @property {import("../engine/client.js").Engine} engine
 * @property {import("../storage/keeper.js").Keeper} keeper
 * @property {import("./session.js").Session} session
 * @property {import("./referee.js").Referee} referee
 * @property {import("../board/entry.js").Entry} entry
 * @property {import("../board/view.js").View} board
 * @property {Launch} launch Opens one of features/lazy.js, fetching it first if need be.
 *
 * @typedef {typeof import("../features/lazy.js")} Features
 * @typedef {<Name extends keyof Features>(name: Name, options?: Parameters<Features[Name]>[1]) => Promise<void>} Launch
 */

export {};
