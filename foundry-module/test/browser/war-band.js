// Six of a real dnd5e's own heroes, and twenty of its monsters.

import { presetRules } from "../systems/check.js";
import { hit } from "./company.js";
import { packedActor, packedPaths, sitAtDnd5e } from "./real-dnd5e.js";
import { scalesOf } from "./scales.js";

const HEROES = ["randal", "akra", "riswynn", "zanna", "krusk", "sefris"];
const MONSTERS = {
  "goblin-warrior": 12,
  "hobgoblin-warrior": 4,
  ogre: 3,
  "red-dragon-wyrmling": 1,
};

/** The game master's screen, with them all in a combat, and each hero somewhat hurt. */
export async function meetWarBand(t, options) {
  const paths = packedPaths("actors24");
  const packed = (end) => packedActor(paths.find((path) => path.endsWith(`/${end}`)));
  const actors = Object.fromEntries([
    ...HEROES.map((name) => [name, [packed(`level-5/${name}`), "ann"]]),
    ...Object.keys(MONSTERS).map((name) => [name, [packed(name)]]),
  ]);
  const tokens = Object.fromEntries(
    Object.entries(MONSTERS).flatMap(([name, count]) =>
      Array.from({ length: count }, (_, at) => [`${name} ${at}`, [name]]),
    ),
  );
  const settings = { houseRules: presetRules("fifthEdition") };
  const screen = await sitAtDnd5e(t, "gm", { actors, tokens, settings, ...options });
  const scales = scalesOf(screen);
  for (const name of HEROES) await screen.act(name, hit(12));
  await scales.fight(...HEROES, ...Object.keys(tokens));
  return { ...screen, ...scales, monsters: Object.keys(tokens) };
}
