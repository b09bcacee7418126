// Every update of an actor passes through here twice: on its way out, and when it has landed.

import { status } from "stamina-engine/slim";
import { actorMethod, system } from "../commands/adapter.js";
import { followUp, standBy } from "../commands/aftermath.js";
import { eventsOf } from "../commands/draft.js";
import { isFromThisPage, writeOptions } from "../commands/page.js";
import { reconcile, review } from "../commands/review.js";
import { noteDone } from "../commands/shared-work.js";
import { forget, type Standing, standingOf } from "../commands/standing.js";
import { showsCondition } from "../commands/statuses.js";
import { logKey, logPath } from "../commands/stored.js";
import { type Changes, isRecord, valueAt, writtenAt } from "../host/changes.js";
import { wrap } from "../host/wrap.js";
import type { Played } from "../model/history.js";
import { numberOf } from "../model/number.js";
import { entryKey } from "../model/stored-log.js";

type Args = [changes: Changes, options: Changes, user: unknown];

const lastLook = (actor: Actor, changes: object, options: object): void =>
  reconcile(actor, changes as Changes, options as Changes);

export function installUpdates(): void {
  // No hook will do for this: `noHook` skips them all, and an earlier listener would see a false number.
  wrap<Actor, Args, Promise<unknown>>(
    actorMethod("_preUpdate"),
    async function (wrapped, changes, options, user) {
      review(this, changes, options);
      if ((await wrapped(changes, options, user)) === false) return false;
      reconcile(this, changes, options);
      // Listeners run in the order in which they were added, and ours must see what all the others did.
      Hooks.off("preUpdateActor", lastLook);
      Hooks.on("preUpdateActor", lastLook);
      return undefined;
    },
  );
  Hooks.on("preUpdateActor", lastLook);

  wrap<Actor, Args, unknown>(actorMethod("_onUpdate"), function (wrapped, changes, options, user) {
    if (writeOptions(options)?.replaces) {
      forget(this);
      this.reset();
    }
    return wrapped(changes, withTrueNote(this, changes, options), user);
  });

  Hooks.on("updateActor", (actor, changes, options, userId) => {
    const news = newsIn(actor, standingOf(actor), changes as Changes, options);
    noteDone(actor, news);
    const quiet = system().isQuiet?.(options as Changes) ?? false;
    if (isFromThisPage(options, userId)) followUp(actor, news, { quiet });
    else standBy(actor, news);
  });
}

/** The entries that an update has brought. */
function newsIn(
  actor: Actor,
  standing: Standing | null,
  changes: Changes,
  options: object,
): Played[] {
  const entries =
    standing && writtenAt(changes, `${logPath(logKey(actor, standing.creature))}.entries`);
  if (!standing || !isRecord(entries) || writeOptions(options)?.replaces) return [];
  // Only an entry that was made for this update has numbers. The others are older, and came along.
  return standing.history.played.filter(({ entry }) => entry.left && entryKey(entry) in entries);
}

/**
 * The system floats the difference from the numbers that it noted when the update was sent. After
 * an overlap that would count the other hit too, so the note is moved to give this one alone.
 */
function withTrueNote(actor: Actor, changes: Changes, options: Changes): Changes {
  const { noted, paths } = system();
  if (!noted || valueAt(options, noted.hp) === undefined) return options;
  const news = newsIn(actor, standingOf(actor), changes, options);
  if (news.length === 0 && !writeOptions(options)?.own) return options;

  const moved = { hp: 0, temp: 0 };
  // What a monster loses to a cap, or gets back in an undo, would tell the players where it stands.
  const seen = (played: Played) =>
    showsCondition(actor) ||
    eventsOf(played).some(({ type }) => ["damaged", "tempHpTook", "healed"].includes(type));
  for (const { before, after } of news.filter(seen)) {
    moved.hp += numberOf(after.character).value - numberOf(before.character).value;
    moved.temp += status(after.character).tempHp - status(before.character).tempHp;
  }
  // A batch shares its options, and the system reads them only after it has waited.
  const copy = {
    ...options,
    ...foundry.utils.deepClone({ [rootOf(noted.hp)]: options[rootOf(noted.hp)] }),
  };
  for (const name of ["hp", "temp"] as const) {
    const [note, path] = [noted[name], paths[name]];
    if (note && path)
      foundry.utils.setProperty(copy, note, Number(valueAt(actor, path)) - moved[name]);
  }
  return copy;
}

const rootOf = (path: string): string => path.replace(/\..*/, "");
