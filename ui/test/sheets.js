const scores = { strength: 14, constitution: 14, wisdom: 12, hitDie: 8 };

/** 28 hit points and 60 stamina. */
export const BUFFER = { ...scores, ruleset: "buffer", hitPoints: 60, casterLevel: 9 };
/** 40 hit points and 40 stamina. */
export const POOL = { ...scores, ruleset: "pool", hitPoints: 40 };
export const MARKS = { ...POOL, ruleset: "marks" };
export const FIREBALL = { type: "cast", level: 3, metamagic: ["maximize", "quicken"] };
