// The check itself, which is fetched when a game master first runs it.

export { reportOf } from "./report.js";
export { checkWorld } from "./run.js";
