// The rules on a printed sheet. They are worded from the table's own house rules and the
// character's own figures, since paper cannot look anything up.

import { catalog, type HouseRules, type Sheet } from "stamina-engine/slim";
import type { Figures } from "./figures.js";

export interface Passage {
  title: string;
  sentences: string[];
}

type Rules = { [Name in keyof HouseRules]-?: NonNullable<HouseRules[Name]> };
type BufferFigures = NonNullable<Figures["buffer"]>;

/** The highest level that any spell has. */
const TOP_SPELL = 10;

const passage = (title: string, ...sentences: (string | false)[]): Passage => ({
  title,
  sentences: sentences.filter((sentence) => sentence !== false),
});

function rulesOf({ houseRules }: Sheet): Rules {
  const all = catalog().houseRules.map((rule) => [
    rule.name,
    houseRules?.[rule.name] ?? rule.default,
  ]);
  return Object.fromEntries(all);
}

const HARDSHIP =
  "A hardship is whatever the game master finds strenuous or stressful, such as a climb or a night in the rain. Its cost above includes your armour and load.";
const TEMPORARY = "Temporary hit points take a hit first, and pay for nothing else.";

function gettingHurt(rules: Rules): Passage {
  return passage(
    "Getting hurt",
    "Your hit points are your stamina and your body together. Damage comes off stamina until there is none, and then off body.",
    TEMPORARY,
    HARDSHIP,
    rules.hardshipWounds
      ? "A hardship counts as damage, so it can wound you."
      : "A hardship stops when your stamina does.",
    !rules.exertionWellSpends && "One that you handle well never takes your last point of stamina.",
  );
}

function runningOut(rules: Rules): Passage {
  return passage(
    "Running out",
    "With no stamina you are spent: you have one action fewer each turn, and must save or collapse. Meeting the DC is a pass.",
    rules.naturalSaves && "A natural 20 always passes, and a 1 always fails.",
    "Outside combat, save once for each hardship, roll or spell that you go on with.",
    "A single point of stamina resets the DC and wakes you from a collapse, if you have at least 1 body.",
  );
}

function spells(rules: Rules, { casterLevel }: Sheet, dailyLevels: number | null) {
  const { highestPaidSpell: highest, staminaDie: die } = rules;
  if (highest === 0 || dailyLevels === 0) return ["Your stamina pays for no spell above level 0."];
  const feats = catalog().metamagic.map(({ name, levels }) => `${name} ${levels}`);
  return [
    `A caster can pay for a known spell${highest < TOP_SPELL ? ` of up to level ${highest}` : ""} with a d${die} for each of its levels.`,
    dailyLevels !== null && `Between nights, their levels can add up to ${dailyLevels}.`,
    !!casterLevel &&
      `Metamagic (${feats.join(", ")}) can add up to ${casterLevel}. Multiply it by the spell’s level for the number of dice, ${rules.metamagicAddsBase ? "on top of" : "in place of"} the plain price. With metamagic, a level 0 spell counts as level 1.`,
    !rules.paidCuresRestoreStamina && "A cure that stamina paid for gives no stamina.",
  ];
}

function betting(rules: Rules, sheet: Sheet, dailyLevels: number | null): Passage {
  return passage(
    "Betting stamina",
    "Whatever you spend counts as damage, so your body pays what stamina cannot. You must be conscious.",
    `Before a physical skill check, an attack, a damage roll or a save, you can add a d${rules.staminaDie} to the roll, and lose as much as it shows.`,
    ...spells(rules, sheet, dailyLevels),
  );
}

function cures({ bodyPercent, hpPerCureDie, hpPerHitDie, baseGameDying }: Rules): Passage {
  const hitDice = hpPerHitDie > 0 ? `Each hit die mends ${hpPerHitDie}.` : "Hit dice mend none.";
  const mends = `A cure mends ${hpPerCureDie} body for each die rolled. ${hitDice}`;
  const sharing =
    bodyPercent > 0
      ? [
          `${mends} Mending comes out of the roll, and what is left of the roll goes to stamina.`,
          "Healing with no dice counts as one die for every full 5 points. The Heal spell may mend its caster’s level, if that is more.",
          "If you have no stamina, a cure keeps its last point for it, unless that would leave you under 1 body.",
        ]
      : [
          `${mends} The whole roll also goes to stamina.`,
          "Healing with no dice gives only stamina. The Heal spell mends its caster’s level.",
        ];
  return passage(
    "Cures",
    ...sharing,
    baseGameDying && "Any cure that would raise you in your game mends enough to reach 1 body.",
    "A potion of vigor restores all stamina.",
    "A healer’s kit takes 10 minutes, and mends 1 body for a Heal check of 10, 2 for 15, and so on.",
  );
}

function resting({ night, bedRest, care }: BufferFigures, dailyLevels: number | null): Passage {
  return passage(
    "Resting",
    `A night’s sleep restores all stamina${dailyLevels ? " and spell levels" : ""}, and mends ${night || "no"} body. A bad camp gives half of what you would have gained.`,
    `A day of bed rest mends ${bedRest || "no"} body. With medical care and a Heal check of 15, it mends ${care}. Each includes a night’s stamina.`,
  );
}

function road({ marchHours }: Rules, { ruleset }: Sheet): Passage {
  return passage(
    "The road",
    "An hour of easy going costs nothing, and an hour of hard going is one hardship.",
    marchHours > 0 &&
      `Each hour past ${marchHours} is a forced march: one hardship, handled poorly, on any ground. Sleep starts the count again.`,
    ruleset === "buffer" && "If you are spent, save before an hour that is a hardship.",
  );
}

const BANDS = passage(
  "Bands",
  "The band that your hit points are in is your condition. If wounds take you to 0, your game’s own rules say whether you are dying. If hardship does, you are down but stable until you take damage.",
  TEMPORARY,
);

const POOL = passage(
  "Hardship",
  HARDSHIP,
  "Stamina stops at 0, and its band caps your hit points. When the cap falls it takes them down with it, and healing stops there.",
  "A cap that lifts gives nothing back: those hit points must be healed.",
);

const MARKS = passage(
  "Hardship",
  HARDSHIP,
  "With disadvantage, roll two d20 and use the lower. Dropping a band puts you at the top of the next one down.",
  "Neither healing nor damage touches your marks. Once you are exhausted, hardship adds none.",
);

function surges({ surgesNeedRations }: Rules): Passage {
  const sources = surgesNeedRations
    ? "It has to be food or drink."
    : "It can be food or drink, the wonder of the place, or song, prayer or talk.";
  return passage(
    "Surges",
    `To spend one, rest for a turn and describe what restores you. ${sources}`,
    "During a combat, or while you are down from wounds, only a power of your game gives you one.",
  );
}

function sleeping({ sleepRestores }: Rules, { ruleset }: Sheet): Passage {
  const more = ruleset === "pool" ? " and all stamina" : ", and wipes your marks";
  return passage(
    "Resting",
    `A night’s sleep brings back all surges${sleepRestores ? more : ""}. Your game says how many hit points it heals.`,
    "A bad camp gives half of what you would have gained. A shorter rest does nothing.",
  );
}

export function smallPrint(sheet: Sheet, { full, buffer }: Figures): Passage[] {
  const rules = rulesOf(sheet);
  if (!buffer) {
    const hardship = sheet.ruleset === "pool" ? POOL : MARKS;
    return [BANDS, hardship, road(rules, sheet), surges(rules), sleeping(rules, sheet)];
  }
  return [
    gettingHurt(rules),
    ...(full.maxStamina ? [runningOut(rules)] : []),
    betting(rules, sheet, full.paidLevelsLeft),
    cures(rules),
    road(rules, sheet),
    resting(buffer, full.paidLevelsLeft),
  ];
}
