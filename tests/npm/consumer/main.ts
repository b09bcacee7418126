import { type Action, apply, createCharacter, type Event, status } from "stamina-engine";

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
