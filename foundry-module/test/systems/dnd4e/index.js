import { readSystem } from "../../host/packages.js";
import { realOr } from "../source.js";

export const imitation = readSystem(new URL("system", import.meta.url));

export const dnd4e = realOr(imitation, ({ version }) => ({
  settings: { "dnd4e.systemMigrationVersion": version },
}));
