import { readSystem } from "../../host/packages.js";

export const dnd4e = readSystem(new URL("system", import.meta.url));
