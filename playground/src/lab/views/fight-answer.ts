import { html, nothing } from "lit";
import { formatChance, listOf } from "stamina-ui/text";
import { type Day, type Game, staysRested } from "../odds/day.js";
import type { FightAnswer } from "../odds/fight.js";
import { isRefusal } from "../odds/work.js";
import type { Setup } from "../setup/setup.js";
import { advice } from "./fight-advice.js";
import { type AnswerText, refusedTile, table } from "./parts.js";
import { unreadText } from "./powers.js";
import { counted, gameName, marginText, sampledChance } from "./words.js";

/** A table of each character's state at the end of fight `at`, beside the plain game's. */
function aftermath(setup: Setup, { maximums }: FightAnswer, plain: Day, ruled: Day, at: number) {
  const [ruledFight, plainFight] = [ruled.fights[at], plain.fights[at]];
  const reached = (day: Day) => Math.round(day.runs * (day.fights[at - 1]?.wins ?? 1));
  const title = `At the end of ${setup.fights.length > 1 ? `fight ${at + 1}` : "the fight"}, under ${gameName(setup.ruleset)}`;
  if (!ruledFight || !plainFight || reached(ruled) === 0)
    return html`<p class="hint">No run reached fight ${at + 1}.</p>`;

  const compared = reached(plain) > 0;
  const inParts = setup.ruleset === "buffer";
  const kills = inParts && !setup.houseRules.baseGameDying;
  const rows = setup.party.map(({ name, scores }, place) => {
    const [own, other, most] = [ruledFight.party[place], plainFight.party[place], maximums[place]];
    if (!own || !other || !most) return [];
    const outOf = (mean: number, max: number | null) => `${Math.round(mean)} of ${max}`;
    const [hp, plainHp] = [outOf(own.meanHp, most.hp), outOf(other.meanHp, scores.hitPoints)];
    const stamina = own.meanStamina === null ? [] : [outOf(own.meanStamina, most.stamina)];
    const beside = (figure: string, plainFigure: string) =>
      html`${figure}${compared ? html`<small>plain ${plainFigure}</small>` : nothing}`;
    return [
      name,
      beside(sampledChance(own.down), sampledChance(other.down)),
      ...(kills ? [sampledChance(own.dead)] : []),
      ...(inParts ? [...stamina, hp, compared ? plainHp : "–"] : [beside(hp, plainHp), ...stamina]),
    ];
  });
  const stamina = ruledFight.party[0]?.meanStamina === null ? [] : ["Stamina"];
  const left = inParts ? [...stamina, "Body", "Plain hit points"] : ["Hit points", ...stamina];
  // The widest 95% margin that a proportion, or a mean of bounded values, can have in these runs.
  const margin = Math.min(
    1,
    0.98 / Math.sqrt(Math.min(reached(ruled), compared ? reached(plain) : Infinity)),
  );
  return html`${table(title, ["Who", "Down", ...(kills ? ["Dead"] : []), ...left], rows)}
    <p class="hint">
      ${at > 0 ? "These are the runs that got this far." : ""}
      It lasts about ${ruledFight.meanRounds.toFixed(1)} rounds${compared ? `, against ${plainFight.meanRounds.toFixed(1)} in the plain game` : ""}.
      Chances are within ${marginText(margin)} points, and averages within ${marginText(margin)}% of their range.
      ${kills ? "Down includes dead. In the plain game, its own rules say who dies." : "The base game’s own rules say who dies."}
    </p>`;
}

function fightByFight(setup: Setup, days: [Game, Day][]) {
  if (setup.fights.length < 2) return nothing;
  const rows = setup.fights.map((_, at) => [
    `${at + 1}`,
    ...days.map(([, { fights }]) => {
      const { wins = 0, margin = 1 } = fights[at] ?? {};
      return html`${sampledChance(wins)}<small>${marginText(margin)}</small>`;
    }),
  ]);
  return table(
    "Chance to win each fight and all before it",
    ["Fight", ...days.map(([game]) => gameName(game))],
    rows,
  );
}

/** A note that names the characters who may be down before the first fight, if there are any. */
function roadText({ party }: Setup, { arrivesDown }: FightAnswer): string | undefined {
  const fallen = party.flatMap(({ name }, at) => {
    const chance = arrivesDown[at] ?? 0;
    return chance >= 0.01 ? [`${name} (${formatChance(chance)})`] : [];
  });
  return fallen.length > 0 ? `Down on the way, before any blow: ${listOf(fallen)}.` : undefined;
}

export function tellFight(setup: Setup, answer: FightAnswer): AnswerText {
  const { days, balance } = answer;
  const games = Object.entries(days) as [Game, (typeof days)[Game]][];
  const played = games.filter((entry): entry is [Game, Day] => !isRefusal(entry[1]));
  const several = setup.fights.length > 1;
  const shared = {
    measure: several ? "Chance to win every fight" : "Chance to win",
    tiles: games.map(([game, day]) =>
      isRefusal(day)
        ? refusedTile(game, day.problem)
        : { game, figure: sampledChance(day.wins), caption: `${marginText(day.margin)} points` },
    ),
    method: `Sampled from ${counted(played[0]?.[1].runs ?? 0, "run")} of each game. A margin holds 95 times in 100.`,
  };
  const [plain, ruled] = [days.plain, days[setup.ruleset]];
  const refused = (headline: string): AnswerText => ({
    ...shared,
    headline,
    notes: [],
    detail: nothing,
  });
  if (isRefusal(ruled)) return refused(ruled.problem);
  if (isRefusal(plain)) return refused(plain.problem);
  if (answer.arrivesDown.every((chance) => chance === 1))
    return refused(
      `Under ${gameName(setup.ruleset)}, the whole party falls on the way: give it less hard going.`,
    );

  const [headline, figures] = isRefusal(balance)
    ? [
        `Under ${gameName(setup.ruleset)} the party wins ${sampledChance(ruled.wins)}.`,
        `The search for a balance stopped. ${balance.problem}`,
      ]
    : advice(setup, balance, plain, ruled);
  return {
    ...shared,
    headline,
    notes: [
      figures,
      roadText(setup, answer),
      unreadText(setup),
      setup.fights.some(({ halts }) => halts > 0) &&
        "The plain party gains nothing from a halt. If it would heal then, by hit dice or potions, give it those as well.",
      staysRested(setup.fights) &&
        "Under Pool and Marks a rested party fights the plain game. Add hard going before a fight to bring it there tired.",
    ],
    detail: html`${fightByFight(setup, played)}${setup.fights.map((_, at) => aftermath(setup, answer, plain, ruled, at))}`,
  };
}
