// Reads a monster's Multiattack, which dnd5e holds only as English prose.

/** So many attacks, each with any of the `named` things, or with any weapon if none is named. */
export interface Volley<Thing> {
  count: number;
  named: Thing[];
  /** No two of them are made with the same weapon. */
  varied: boolean;
}

export interface Named {
  id: string;
  name: string;
}

const NUMBERS = "zero one two three four five six seven eight nine ten".split(" ");
const COUNT = `(?:${NUMBERS.join("|")}|\\d+(?:d\\d+)?)`;
/** A thing's place in the list, which stands in for its name or a link to it. */
const MARK = /‹(\p{L}+)›/gu;

/** A sentence that only swaps one attack for another, or restricts them. */
const ASIDE = /\breplace\b|in place of|instead of|can['’]t/;
const ANOTHER_WAY = new RegExp(
  `\\. (?:or|alternatively|in \\w+ form)\\b|\\bor (?=(?:it )?makes |uses |${COUNT} )`,
);
const VOLLEY_START = new RegExp(`\\b(?=${COUNT}\\b|uses? |makes? an? )`);

/** Reads a count such as "three", "2" or "1d4", which gives its mean. */
function countIn(text: string): number | undefined {
  const [word] = new RegExp(`^${COUNT}\\b`).exec(text) ?? [];
  if (!word) return undefined;
  const [number = 0, sides = 1] = word.split("d").map(Number);
  return NUMBERS.includes(word) ? NUMBERS.indexOf(word) : Math.round((number * (sides + 1)) / 2);
}

/** A mark has letters for digits, so that it is never read as a count. */
const markOf = (place: number) => `‹${String.fromCodePoint(0x4e00 + place)}›`;
const placeOf = (letter: string) => (letter.codePointAt(0) ?? 0) - 0x4e00;

/** A name as prose gives it, without a plural or a note such as "(Wolf Form Only)". */
const stem = (name: string) =>
  name
    .toLowerCase()
    .replace(/\(.*|[^\p{L}' ]/gu, "")
    .trim()
    .replace(/s$/, "");

/** The text in lower case, with a mark for each link to one of the things or mention of one. */
function marked(html: string, things: Named[]): string {
  const stems = things.map(({ name }) => stem(name));
  const link = (_: string, target: string) => {
    const place = things.findIndex(({ id }) => id === target.replace(/^\./, ""));
    return place < 0 ? target : markOf(place);
  };
  const text = html
    .replace(/<section[^>]*secret.*?<\/section>/gs, "")
    .replace(/\[\[\/item ([^\]]*)\]\](?:\{[^}]*\})?/g, link)
    .replace(/(?:\[\[[^\]]*\]\]|@\w+\[[^\]]*\])(?:\{[^}]*\})?|<[^>]*>|&nbsp;/g, " ")
    .replace(/\s+/g, " ")
    .toLowerCase();
  const names = stems.filter(Boolean).sort((a, b) => b.length - a.length);
  if (names.length === 0) return text;
  return text.replace(new RegExp(`\\b(${names.join("|")})(?:e?s)?\\b`, "g"), (_, name) =>
    markOf(stems.indexOf(name)),
  );
}

function volleysOf<Thing>(way: string, things: Thing[]): Volley<Thing>[] {
  const varied = /only one of|different weapon/.test(way);
  // In "three attacks: one with its bite and two with its claws", the total is said twice.
  const parts = way.replace(new RegExp(`^.*attacks ?[:–—-] ?(?=${COUNT} )`), "");
  return parts
    .replace(/,? (?:only|each) one .*|melee ?:.*/, "")
    .split(VOLLEY_START)
    .flatMap((part) => {
      const named = [...part.matchAll(MARK)].flatMap(([, at = ""]) => things[placeOf(at)] ?? []);
      const once = named.length > 0 && /^(?:use|make)/.test(part);
      const count = countIn(part) ?? (once ? 1 + Number(/ twice/.test(part)) : 0);
      return count && (named.length > 0 || /attacks/.test(part)) ? { count, named, varied } : [];
    });
}

/**
 * The ways in which a monster can spend its Multiattack, or none if the prose cannot be read.
 * `traits` is the text of its other features, which may say how many heads it has.
 */
export function readMultiattack<Thing extends Named>(
  html: string,
  things: Thing[],
  traits: () => string,
): Volley<Thing>[][] {
  const counted = (_: string, attacks: string, parts: string) =>
    `${new RegExp(`has (${COUNT}) ${parts}`).exec(traits())?.[1] ?? ""} ${attacks}`;
  const prose = html.replace(/as many (.*?) as it has (\w+)/, counted);
  const text = marked(prose, things).replace(/, each of which[^.]*/, "");
  const sentences = text.split(/\. ?/).filter((sentence) => !ASIDE.test(sentence));
  return sentences
    .map((sentence) => sentence.trim())
    .join(". ")
    .split(ANOTHER_WAY)
    .map((way) => volleysOf(way, things))
    .filter((volleys) => volleys.length > 0);
}
