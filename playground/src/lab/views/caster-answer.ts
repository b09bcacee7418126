import { html, nothing } from "lit";
import { formatChance } from "../../../../ui/src/text.js";
import type { Allowance, CasterAnswer } from "../odds/caster.js";
import { isRefusal } from "../odds/work.js";
import type { Setup } from "../setup/setup.js";
import { refusedTile, type Telling, type Tile, table } from "./parts.js";
import { counted } from "./words.js";

const most = ({ spells, oneMore }: Allowance) => (oneMore ? `${spells}` : `${spells} or more`);
const price = ({ cost }: Allowance) =>
  cost.map(({ count, sides }) => `${count}d${sides}`).join(" + ") || "Free";

function levelTable({ risk, houseRules }: Setup, { levels }: CasterAnswer) {
  const kills = !houseRules.baseGameDying;
  const rows: string[][] = [];
  let run: { from: number; problem: string } | undefined;
  for (const { level, allowance } of levels) {
    if (!isRefusal(allowance)) {
      const { oneMore } = allowance;
      const tolls = [oneMore?.down, ...(kills ? [oneMore?.dead] : [])];
      rows.push([
        `${level}`,
        price(allowance),
        most(allowance),
        ...tolls.map((toll) => (toll === undefined ? "–" : formatChance(toll))),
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

export function tellCaster(setup: Setup, answer: CasterAnswer): Telling {
  const { party, casting, risk, houseRules } = setup;
  const { plan, noPaidSpells } = answer;
  const name = party[casting.caster]?.name;
  const slotsOnly = (game: Tile["game"]) => ({ game, figure: "None", caption: "Spell slots only" });
  const telling = (headline: string, tile: Tile, note?: string): Telling => ({
    headline,
    notes: [
      note,
      "In the plain game, and under Pool and Marks, a caster has only spell slots, and casting does no harm.",
    ],
    measure: `Level ${casting.level} spells beyond the slots, at ${risk}% risk of falling`,
    tiles: [slotsOnly("plain"), tile, slotsOnly("pool"), slotsOnly("marks")],
    method: "These odds are exact.",
    detail: noPaidSpells ? nothing : levelTable(setup, answer),
  });
  if (isRefusal(plan)) {
    return noPaidSpells
      ? telling(
          `These house rules allow no paid spells, so ${name} casts from slots alone.`,
          slotsOnly("buffer"),
        )
      : telling(
          `${name} cannot pay for this level ${casting.level} spell.`,
          refusedTile("buffer", "Not possible"),
          plan.problem,
        );
  }
  const [toll, note] = houseRules.baseGameDying
    ? [`falling is ${formatChance(plan.down)}`, "These house rules leave death to the base game."]
    : [
        `death is ${formatChance(plan.dead)}`,
        `The chance of falling along the way, dead or not, is ${formatChance(plan.down)}.`,
      ];
  const spells = counted(casting.spells, "spell");
  return telling(
    `If ${name} pays for ${spells} of level ${casting.level}, the chance of ${toll}; at ${risk}% risk of falling, the limit is ${most(plan)}.`,
    {
      game: "buffer",
      figure: most(plan),
      caption: plan.cost.length > 0 ? `${price(plan)} stamina each` : "Free",
    },
    note,
  );
}
