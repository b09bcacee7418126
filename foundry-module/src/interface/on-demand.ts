import { onDemand } from "../host/on-demand.js";

/** A game master's windows. Importing one of their files directly would put it in every player's download. */
export const gameMaster = () => onDemand(import("./game-master.js"));
