import type { GivenAdapter, Toolkit } from "../../toolkit.js";
import { hideFlagDeltas } from "./card-deltas.js";
import { creatureReaders } from "./creature.js";
import { challengeConcentration, installDamage } from "./damage.js";
import { registerLoadSetting } from "./encumbrance.js";
import { conditions, installExhaustion } from "./exhaustion.js";
import { readFighter } from "./fighter/index.js";
import { hitPointFields } from "./hp-fields.js";
import { installPaidCures } from "./paid-cures.js";
import { polymorph } from "./polymorph.js";
import { installRests, restForParty } from "./rests.js";
import { routes } from "./routes.js";
import { installSpending } from "./spending.js";
import { installSummons } from "./summons.js";
import { supplies } from "./supplies.js";
import { HP, TEMP, VALUE } from "./types.js";

/**
 * The adapter for D&D 5th edition. It has been run against dnd5e 5.3.3 and a pre-release of 6.0.
 */
export function dnd5e(kit: Toolkit): GivenAdapter {
  const shapes = polymorph(kit);
  const hpFields = hitPointFields(kit);
  return {
    paths: { hp: VALUE, temp: TEMP, max: `${HP}.max` },
    statuses: { unconscious: "unconscious", dead: "dead", riders: ["prone"] },
    barAnchors: [
      // The last row of the hit point meter, on a character's sheet and on a monster's.
      ".meter-group > .meter.hit-points",
      ".vitals .meter.split",
      // Tidy 5e's two layouts. The bar goes in the header, because the sidebar can be collapsed.
      ".tidy5e-sheet .sheet-header-content",
      ".tidy5e-sheet header:not(.window-header)",
      ".sheet-header",
    ],
    recommended: { ruleset: "buffer", preset: "fifthEdition" },
    rank: { by: "challenge", of: (actor) => Number(kit.valueAt(actor, "system.details.cr")) },
    conditions,
    actionLost: () => kit.t("dnd5e.actionLost"),
    spentLoses: "move",
    fighter: (actor, when) => readFighter(kit, actor, when),
    seesHealing: true,
    // `noConcentrationCheck` is midi-qol's option.
    notAHit: { "dnd5e.concentrationCheck": false, noConcentrationCheck: true },
    noted: { hp: "dnd5e.hp.value", temp: "dnd5e.hp.temp" },
    ...creatureReaders(kit),
    ...hpFields,
    classify: (actor, ...update) =>
      shapes.kindOf(actor, update[0]) ?? hpFields.classify(actor, ...update),
    ...supplies(kit),
    finishHit: challengeConcentration,
    rest: (...rest) => restForParty(kit, ...rest),
    routes: routes(kit),
    install() {
      registerLoadSetting(kit);
      installDamage(kit);
      hideFlagDeltas(kit);
      installRests(kit);
      // The latest wrapper runs first. Exhaustion comes after the rests, so that a rest is recorded
      // with the level that is really stored.
      installExhaustion(kit);
      installSpending(kit);
      installPaidCures(kit);
      shapes.install();
      installSummons(kit);
    },
    installInterface: async () =>
      (await import("./dialogs.js")).installDialogs(kit, await kit.controls()),
  };
}
