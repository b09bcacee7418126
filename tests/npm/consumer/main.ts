import {
  type Action,
  apply,
  createCharacter,
  type Event,
  status,
  type Tracker,
} from "stamina-engine";

const wizard = createCharacter({ ruleset: "buffer", constitution: 14, hitPoints: 6, hitDie: null });
const { character, events } = apply(wizard, { type: "damage", amount: 9 });
const overflow = (event: Event): number => (event.type === "damaged" ? event.overflow : 0);

export const result: string = `${status(character).stamina} ${status(character).hp} ${events.map(overflow)[0]}`;

const fireball = { type: "cast", level: 3, metamagic: ["maximize"] } as const;
export const constant: Action = fireball;

// @ts-expect-error A misspelt field must not compile.
export const misspelt: Action = { type: "damage", amout: 9 };
// @ts-expect-error Nor must a value that the ruleset may lack be taken for granted.
export const stamina: number = status(character).stamina;

const current = status(character);
export const narrowed: number = current.ruleset === "buffer" ? current.stamina : 0;

export function fight(hero: Tracker): number {
  hero.damage("2d6");
  hero.cast(3, ["maximize"]);
  hero.set({ hp: 3 });
  hero.travel();
  hero.sleep(true);
  // @ts-expect-error A method takes only what its action does.
  hero.cast(3, ["maximise"]);
  // @ts-expect-error And all that its action needs.
  hero.exert();
  return hero.hp;
}
