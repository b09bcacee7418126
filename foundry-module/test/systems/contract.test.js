// What every adapter must do, each through its own system's buttons. A fixture gives a system's
// stand-in and actors: by default 40 hit points, and scores that give 20 under `buffer` and 40
// stamina under `pool`. A case that needs what a system lacks is left out for it. `negative` says that
// the system shows hit points below 0, and `keepsLoss` that it moves them with their maximum.
// `spends` says that its rolls and spells can use stamina, and `caster` is what a hero needs for a spell.

import { describe } from "node:test";
import { getProperty } from "../host/utils.js";
import { icons } from "../table.js";
import { crowds } from "./contract/crowds.js";
import { healing } from "./contract/healing.js";
import { hits } from "./contract/hits.js";
import { lifetime } from "./contract/lifetime.js";
import { neighbours } from "./contract/neighbours.js";
import { secrets } from "./contract/secrets.js";
import { selfCheck } from "./contract/self-check.js";
import { travel } from "./contract/travel.js";
import { undoing } from "./contract/undoing.js";
import { written } from "./contract/written.js";
import { fixture as dnd4e } from "./dnd4e/fixture.js";
import { fixture as dnd5e } from "./dnd5e/fixture.js";
import {
  dccFixture,
  homebrewFixture,
  oseFixture,
  registeredFixture,
  shadowdarkFixture,
  worldbuildingFixture,
} from "./mapped/fixture.js";
import { fixture as pf1 } from "./pf1/fixture.js";
import { seatHero } from "./seat.js";

const FIXTURES = [
  dnd5e,
  dnd4e,
  pf1,
  worldbuildingFixture,
  oseFixture,
  shadowdarkFixture,
  dccFixture,
  homebrewFixture,
  registeredFixture,
];

/** A system's icon for half hit points is its own business, as is what it adds to the unconscious. */
const rulesIcons = (actor) =>
  icons(actor).filter((id) => !["bloodied", "helpless", "incapacitated", "prone"].includes(id));

for (const fixture of FIXTURES) {
  for (const generation of fixture.system.generations) {
    // The two generations also stand for a world without libWrapper and one with it.
    const libWrapper = generation === 14;
    const sit = (t, options) => seatHero(t, fixture, { generation, libWrapper, ...options });
    const shown = (actor) => getProperty(actor.system, fixture.bar);
    const write = (actor, value, options) =>
      actor.update({ [`system.${fixture.bar}.value`]: value }, options);
    const storedMax = (actor) => getProperty(actor._source.system, fixture.bar).max;
    describe(`${fixture.name} on v${generation}`, () => {
      for (const cases of [
        selfCheck,
        hits,
        healing,
        written,
        neighbours,
        travel,
        undoing,
        crowds,
        secrets,
        lifetime,
      ])
        cases({ ...fixture, sit, shown, write, storedMax, rulesIcons });
    });
  }
}
