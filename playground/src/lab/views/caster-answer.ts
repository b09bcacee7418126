import { html } from "lit";
import { formatChance, t } from "stamina-ui/text";
import type { Allowance, CasterAnswer } from "../odds/caster.js";
import { isRefusal } from "../odds/work.js";
import type { Setup } from "../setup/setup.js";
import { type AnswerText, refusedTile, type Tile, table } from "./parts.js";
import { counted } from "./words.js";

/** Whether the daily limit, and not the risk, is what ends the caster's day. */
const fillsTheDay = ({ spells, room }: Allowance) => spells === room;
const most = (allowance: Allowance) =>
  `${allowance.spells}${allowance.oneMore || fillsTheDay(allowance) ? "" : " or more"}`;
const price = ({ cost }: Allowance) =>
  cost.map(({ count, sides }) => `${count}d${sides}`).join(" + ") || "Free";

function levelTable({ risk, houseRules }: Setup, { levels }: CasterAnswer) {
  const kills = !houseRules.baseGameDying;
  const rows: string[][] = [];
  let run: { from: number; problem: string } | undefined;
  for (const { level, allowance } of levels) {
    if (!isRefusal(allowance)) {
      const { oneMore } = allowance;
      const none = fillsTheDay(allowance) ? "Not allowed" : "–";
      const chances = [oneMore?.down, ...(kills ? [oneMore?.dead] : [])];
      rows.push([
        `${level}`,
        price(allowance),
        most(allowance),
        ...chances.map((chance) => (chance === undefined ? none : formatChance(chance))),
      ]);
      run = undefined;
    } else if (run?.problem === allowance.problem) {
      rows.splice(-1, 1, [`${run.from} to ${level}`, run.problem]);
    } else {
      run = { from: level, problem: allowance.problem };
      rows.push([`${level}`, run.problem]);
    }
  }
  const head = [
    "Level",
    "Price",
    "Spells",
    "One more: falls",
    ...(kills ? ["One more: dies"] : []),
  ];
  return html`${table(`A day of spells of one level, at ${risk}% risk of falling`, head, rows)}
    <p class="hint">Each has the same metamagic and rests. The base game says which levels the caster knows.</p>`;
}

function dailyNote({ party, casting }: Setup, { dailyLevels }: CasterAnswer): string | undefined {
  const hero = party[casting.caster];
  if (!hero || dailyLevels === null) return undefined;
  return dailyLevels > 0
    ? `At caster level ${hero.scores.casterLevel}, stamina pays for ${counted(dailyLevels, "spell level")} a day. A night gives them back, and a rest does not.`
    : `The daily limit follows the caster level, and ${hero.name} has none. Give one at the Table.`;
}

function limitText(plan: Allowance, risk: number): string {
  const spells = counted(plan.spells, "spell");
  if (fillsTheDay(plan)) return `the daily limit is ${spells}`;
  return `at ${risk}% risk of falling, the limit is ${plan.oneMore ? spells : `${most(plan)} spells`}`;
}

export function tellCaster(setup: Setup, answer: CasterAnswer): AnswerText {
  const { party, casting, risk, houseRules } = setup;
  const { plan, noPaidSpells } = answer;
  const name = party[casting.caster]?.name;
  const slotsOnly = (game: Tile["game"]) => ({ game, figure: "None", caption: "Spell slots only" });
  const answerText = (headline: string, tile: Tile, note?: string): AnswerText => ({
    headline,
    notes: [
      note,
      dailyNote(setup, answer),
      noPaidSpells &&
        `As things stand, ${name} casts from slots alone. The figures show what raising “${t("houseRule.highestPaidSpell.name")}” would bring.`,
      "In the plain game, and under Pool and Marks, a caster has only spell slots, and casting does no harm.",
    ],
    measure: `Level ${casting.level} spells beyond the slots, at ${risk}% risk of falling`,
    tiles: [slotsOnly("plain"), tile, slotsOnly("pool"), slotsOnly("marks")],
    method: "These odds are exact.",
    detail: levelTable(setup, answer),
  });
  if (isRefusal(plan)) {
    return answerText(
      noPaidSpells
        ? `These house rules allow no paid spells, and ${name} could not pay for this one anyway.`
        : `${name} cannot pay for this level ${casting.level} spell.`,
      refusedTile("buffer", "Not possible"),
      plan.problem,
    );
  }
  const [down, dead] = [plan.down, plan.dead].map(formatChance);
  const [chance, note] = houseRules.baseGameDying
    ? [`falling is ${down}`, "These house rules leave death to the base game."]
    : [`death is ${dead} and of falling ${down}`, "One who falls, dead or not, casts no more."];
  const paid = Math.min(casting.spells, plan.room ?? casting.spells);
  const cutShort = paid < casting.spells;
  const planned = `${counted(paid, "spell")} of level ${casting.level}`;
  const day = cutShort ? `the ${planned} that a day allows` : planned;
  const opening = noPaidSpells
    ? `These house rules allow no paid spells, but if ${name} could pay`
    : `If ${name} pays`;
  return answerText(
    `${opening} for ${day}, the chance of ${chance}${cutShort && fillsTheDay(plan) ? "" : `; ${limitText(plan, risk)}`}.`,
    {
      game: "buffer",
      figure: most(plan),
      caption: plan.cost.length > 0 ? `${price(plan)} stamina each` : "Free",
    },
    note,
  );
}
