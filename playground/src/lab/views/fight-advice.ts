// Words what to do about a fight that a ruleset has made easier or harder.

import { listOf } from "stamina-ui/text";
import type { Foe } from "../../party/fight.js";
import { allFoes, type Balance, type Trial } from "../odds/balance.js";
import type { Day } from "../odds/day.js";
import type { Fight, Setup } from "../setup/setup.js";
import { countedFoes } from "../setup/stock-foes.js";
import { gameName, marginText, sampledChance } from "./words.js";

const MOST_OTHERS = 2;

const headCount = (fights: Fight[]) => allFoes(fights).reduce((sum, { count }) => sum + count, 0);

/** Lists the foes of all the fights, as in "6 goblins and 1 ogre". A long list is only counted. */
function foesText(fights: Fight[]): string {
  const totals = new Map<string, number>();
  for (const { name, count } of allFoes(fights)) totals.set(name, (totals.get(name) ?? 0) + count);
  if (totals.size > 3) return `${headCount(fights)} mixed foes`;
  return listOf([...totals].map(([name, count]) => countedFoes(name, count)));
}

const eachFight = (fights: Fight[], words: (foe: Foe) => string) =>
  fights.map(({ foes }) => listOf(foes.map(words))).join(", then ");

const winText = ({ wins, margin }: Day) => `${sampledChance(wins)} (${marginText(margin)})`;

/** A change to the number of one kind of foe, as in "add 1 goblin". */
function changeText(given: Fight[], { lever, fights }: Trial): string {
  const more = headCount(fights) - headCount(given);
  return `${more > 0 ? "add" : "take away"} ${countedFoes(lever.kind ?? "", Math.abs(more))}`;
}

/** Words a balance as a headline and, if there is more to say, a note with its figures. */
export function advice(
  { ruleset, fights }: Setup,
  balance: Balance,
  plain: Day,
  ruled: Day,
): [string, string?] {
  const under = `Under ${gameName(ruleset)}`;
  const what = fights.length > 1 ? "the day" : "the fight";
  const way = ruled.wins > plain.wins ? "easier" : "harder";
  const verdict = `${under} ${what} is ${way}`;
  const given = foesText(fights);
  const outcome = ({ day, close }: { day: Day; close: boolean }) =>
    close
      ? `${winText(day)}, near the plain game’s ${winText(plain)}.`
      : `${winText(day)}, against the plain game’s ${winText(plain)}. The search found nothing closer.`;
  switch (balance.verdict) {
    case "same":
      return [
        `${under} ${what} is ${balance.slightly ? `only a little ${way} than` : "about as hard as"} in the plain game: keep ${given}.`,
      ];
    case "count": {
      const [now, was] = [balance.fights, fights].map((side) => headCount(side) === 1);
      const isOneOfSeveral = allFoes(fights).some(
        ({ name }) => name !== (balance.lever.kind ?? name),
      );
      const change = isOneOfSeveral
        ? `${changeText(fights, balance)} to ${balance.close ? "even it" : "come nearest"}`
        : `${foesText(balance.fights)} ${now ? "is" : "are"} ${balance.close ? "now" : "the nearest to"} what ${given} ${was ? "was" : "were"}`;
      const foes = eachFight(balance.fights, ({ name, count }) => countedFoes(name, count));
      const others = balance.others
        .slice(0, MOST_OTHERS)
        .map((other) => ` Or ${changeText(fights, other)}, for ${sampledChance(other.day.wins)}.`);
      return [
        `${verdict}: ${change}.`,
        `Against ${foes} the party wins ${outcome(balance)}${others.join("")}`,
      ];
    }
    case "hitPoints": {
      const [[now, ...others], [was]] = [allFoes(balance.fights), allFoes(fights)];
      const [to, from] = [now?.hitPoints ?? 0, was?.hitPoints ?? 1];
      const total = (side: Fight[]) =>
        allFoes(side).reduce((sum, foe) => sum + foe.count * foe.hitPoints, 0);
      const share = Math.round((100 * total(balance.fights)) / total(fights));
      const foes = eachFight(
        balance.fights,
        ({ name, hitPoints }) => `${hitPoints} for each ${name}`,
      );
      return [
        others.length === 0
          ? `${verdict}: keep ${given}, but ${to > from ? "raise" : "lower"} ${was?.count === 1 ? "its" : "their"} hit points from ${from} to ${to}.`
          : `${verdict}: keep the foes, but give them ${share}% of their hit points.`,
        `No other number of foes comes close. With hit points of ${foes}, the party wins ${outcome(balance)}`,
      ];
    }
    case "certain": {
      const end = plain.wins > 0.5 ? "win" : "loss";
      const { even } = balance;
      const why = `The plain game is an all but certain ${end}, which leaves no odds to match`;
      if (!even)
        return [
          `${why}, and under ${gameName(ruleset)} the party wins ${sampledChance(ruled.wins)}.`,
          "No number of these foes gives both games an even fight.",
        ];
      const [now, was] = [foesText(even.ruled.fights), foesText(even.plain.fights)];
      const more = headCount(even.ruled.fights) - headCount(even.plain.fights);
      const here = sampledChance(ruled.wins);
      const differs = here === sampledChance(plain.wins) ? "" : ` wins ${here} here, and`;
      const how = more === 0 ? "about as hard" : more > 0 ? "easier" : "harder";
      return [
        `${under} such foes are ${how}: the party${differs} is a match for ${now}, ${more === 0 ? "as" : `against ${was}`} in the plain game.`,
        `${why}. So these are the most foes that the party beats at least half the time.`,
      ];
    }
    case "none":
      return [
        `${verdict}: the party wins ${sampledChance(ruled.wins)} against the plain game’s ${sampledChance(plain.wins)}, and the search found no way to even that.`,
        "It tried other numbers of foes and other hit points. Try other foes, or less hard going.",
      ];
  }
}
