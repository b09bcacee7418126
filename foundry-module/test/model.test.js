// The log by itself, under far more overlap than a table makes: any writer may be any way behind.

import { test } from "node:test";
import { createCharacter, status } from "stamina-engine";
import assert from "./assert.js";
import { seeded } from "./host/utils.js";
import { importModel } from "./model.js";

const { beginLog, difference, extend, replay, nextEntry, readLog, trimmed } = await importModel();

const SHEET = { ruleset: "buffer", constitution: 10, hitPoints: 500_000 };

/** Foundry's merge of one write. */
function merged(stored, { added, deleted }) {
  const next = structuredClone(stored ?? { entries: {}, checkpoints: {}, sheets: {} });
  for (const [path, value] of Object.entries(added)) {
    const [part, key] = path.split(".");
    next[part] = key ? { ...next[part], [key]: value } : value;
  }
  for (const path of deleted) delete next[path.split(".")[0]][path.split(".")[1]];
  return next;
}

for (const behind of [2, 12, 70]) {
  test(`no entry is lost or counts twice when writers are up to ${behind} writes behind`, () => {
    const random = seeded(behind);
    const upTo = (most) => Math.floor(random() * most);
    const views = [undefined];
    let lost = 0;

    for (let turn = 0; turn < 600; turn++) {
      const view = views[Math.max(0, views.length - 1 - upTo(behind))];
      const stored = view && readLog(view);
      const history = replay(stored?.log ?? beginLog(createCharacter(SHEET)));
      const amount = 1 + upTo(50);
      // Stamina follows a bonus to its maximum, so a changing sheet leaves the total loss as it is.
      const sheet = { ...SHEET, staminaBonus: 5 * upTo(1 + (turn % 30)) };
      const steps = [{ action: { type: "damage", amount } }];
      const entry = nextEntry(history, sheet, { id: `entry${turn}`, steps });
      views.push(merged(views.at(-1), difference(stored, trimmed(extend(history, entry)))));
      lost += amount;

      const { stamina, maxStamina } = status(replay(readLog(views.at(-1)).log).state.character);
      assert.equal(maxStamina - stamina, lost, `after write ${turn}`);
    }
    assert.ok(Object.keys(views.at(-1).entries).length < 200);
  });
}
