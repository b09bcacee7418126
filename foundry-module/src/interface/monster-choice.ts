// The part of the rules window that says how monsters play.

import { html, nothing } from "lit";
import { createCharacter, type Ruleset, status } from "stamina-engine/slim";
import { type Creature, system } from "../adapter/adapter.js";
import { creatureOf, sheetFor } from "../adapter/creature.js";
import { scratchOf } from "../adapter/scratch.js";
import { monsterUse, type Rules } from "../adapter/settings.js";
import { Refusal } from "../foundry/refusal.js";
import { counted, t } from "../foundry/text.js";
import { MONSTER_USES, type MonsterUse } from "../log/flags.js";
import { has } from "../log/traits.js";
import { select } from "./controls.js";
import { table } from "./rules-preview.js";

type Edit = (change: Partial<Rules>) => void;
type Monster = [Actor, Creature];

/** The sample monster for a world that has none yet. */
const GOBLIN = { hitPoints: 7, constitution: 10, strength: 8, wisdom: 8, hitDie: 6 } as const;
const RANKS = Array.from({ length: 30 }, (_, index) => index + 1);
const FRACTIONS = [0.125, 0.25, 0.5];

/** Whether these rules can change how much damage drops a monster. */
const changesTotals = ({ ruleset, houseRules }: Rules): boolean =>
  ruleset !== "off" && has({ ruleset }).soaks && !houseRules.bodyPercent;

/**
 * The choices of how a monster plays, with their labels. Choices that play alike under these rules
 * are merged into one. It has the value `current` if that is among them, so the selection is kept.
 */
export function monsterUseOptions(
  rules: Rules,
  current: MonsterUse | null,
): [MonsterUse, string][] {
  const option = (use: MonsterUse, label: string = use): [MonsterUse, string] => [
    use,
    t(`settings.monsters.${label}`),
  ];
  if (changesTotals(rules)) return MONSTER_USES.map((use) => option(use));
  const apart: MonsterUse[] = rules.ruleset === "buffer" ? ["noStamina"] : [];
  const played = current && current !== "off" && !apart.includes(current) ? current : "keepTotal";
  return [option("off"), option(played, "byTheRules"), ...apart.map((use) => option(use))];
}

export function monsterChoice(rules: Rules, ruleset: Ruleset, edit: Edit) {
  const label = t("settings.monsters.name");
  const options = monsterUseOptions(rules, rules.monsters);
  const monsters = game.actors.contents.flatMap((actor): Monster[] => {
    const creature = scratchOf(actor) ? null : creatureOf(actor);
    return creature?.monster ? [[actor, creature]] : [];
  });
  return html`<label class="stamina-field">
      ${label} ${select(label, options, rules.monsters, (use) => edit({ monsters: use }))}
    </label>
    ${rules.monsters === "off" ? nothing : rankChoice(rules, monsters, edit)}
    ${changesTotals(rules) ? damageToDropTable(rules, ruleset, monsters) : html`<p class="stamina-hint stamina-aside">${t("rules.monstersAsBefore")}</p>`}`;
}

function rankChoice(rules: Rules, monsters: Monster[], edit: Edit) {
  const { rank } = system();
  if (!rank) return nothing;
  const label = t(`settings.monstersFrom.${rank.by}`);
  const ranks = new Set([
    0,
    ...(rank.by === "challenge" ? FRACTIONS : []),
    ...RANKS,
    rules.monstersFrom,
  ]);
  const nameOf = (from: number) =>
    from === 0 ? t("rules.anyRank") : FRACTIONS.includes(from) ? `1/${1 / from}` : `${from}`;
  const options = [...ranks]
    .sort((a, b) => a - b)
    .map((from) => [`${from}`, nameOf(from)] as const);
  const spared = monsters.filter(([actor]) => monsterUse(actor, rules) === "off").length;
  return html`<label class="stamina-field">
      ${label}
      ${select<string>(label, options, `${rules.monstersFrom}`, (from) => edit({ monstersFrom: Number(from) }))}
    </label>
    ${spared ? html`<p class="stamina-hint">${counted("rules.belowRank", spared)}</p>` : nothing}`;
}

/** A table of the damage that drops the weakest, median and strongest monster under each choice. */
function damageToDropTable({ houseRules }: Rules, ruleset: Ruleset, monsters: Monster[]) {
  const damage = (creature: Creature, use: MonsterUse) =>
    use === "off"
      ? creature.sheet.hitPoints
      : status(createCharacter(sheetFor(creature, { ruleset, houseRules, use }))).maxTotal;
  const rowOf = (name: string, creature: Creature) => {
    try {
      return [[name, ...MONSTER_USES.map((use) => damage(creature, use))]];
    } catch (error) {
      // A monster that the rules refuse gets no row, and is reported only once it plays by them.
      // `Refusal.from` rethrows any other error.
      Refusal.from(error);
      return [];
    }
  };
  const sorted = monsters.toSorted(([, a], [, b]) => a.sheet.hitPoints - b.sheet.hitPoints);
  const samples = new Set([0, sorted.length >> 1, -1].map((at) => sorted.at(at)));
  const rows = [...samples].flatMap((one) =>
    one ? rowOf(one[0].name, one[1]) : rowOf(t("rules.goblin"), { sheet: GOBLIN } as Creature),
  );
  const headings = MONSTER_USES.map((use) => t(`settings.monsters.${use}`));
  return table(t("rules.toDrop"), [t("rules.monster"), ...headings], rows);
}
