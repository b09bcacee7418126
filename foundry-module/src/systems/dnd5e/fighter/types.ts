// The prepared data of dnd5e 5.3 and 6.0 that a fighter is read from.

export interface Uses {
  max: number | string | null;
  value: number;
  autoDestroy?: boolean;
  recovery: { period: string; type: string; formula?: string }[];
}

export interface Activity {
  id: string;
  type: string;
  item: Item;
  canUse: boolean;
  requiresSpellSlot: boolean;
  labels: { toHit?: string; damages?: { formula?: string; damageType: string | null }[] };
  activation: { type: string };
  consumption: {
    spellSlot: boolean;
    scaling: { allowed: boolean };
    targets: { type: string; target?: string; value: string }[];
  };
  uses: Uses;
  target?: {
    template: { type?: string; size?: number; count?: number; units?: string };
    affects: { type?: string; count?: number; special?: string };
  };
  attack?: { type: { value: string } };
  save?: { ability: Set<string>; dc: { value: number } };
  damage?: { onSave?: string };
  getDamageConfig(config: DamageConfig): { rolls: { parts: string[]; data: object }[] };
}

export interface DamageConfig {
  attackMode?: "twoHanded" | "offhand";
  /** By how many levels a spell is raised. */
  scaling?: number;
}

export interface Item {
  id: string;
  name: string;
  type: string;
  identifier: string;
  /** The steps by which a cantrip has grown, or a monster's spell is raised. */
  scalingIncrease: number;
  system: {
    activities?: { contents: Activity[] };
    description: { value: string | null };
    uses?: Uses;
    properties?: Set<string>;
    quantity?: number;
    equipped?: boolean;
    /** A class's levels, and its hit dice. */
    levels?: number;
    hd?: { denomination: string; value: number };
    /** A spell's level. */
    level?: number;
    canPrepare?: boolean;
    prepared?: number;
    /** The activity through which a monster or a magic item casts this spell. */
    linkedActivity?: Activity | null;
  };
}

export interface Combatant {
  type: string;
  items: { contents: Item[]; get(id: string): Item | undefined };
  shield: Item | null;
  system: {
    abilities: Record<string, { mod: number; save: { value: number } } | undefined>;
    attributes: { ac: { value: number }; init: { total: number } };
    spells?: Record<string, { level?: number; value: number; max?: number }>;
    resources?: { legact?: { max: number } };
    traits: Record<"dr" | "di" | "dv", { value: Set<string> }>;
  };
}

/** The engine's name for each of dnd5e's abilities. */
export const ABILITIES = {
  str: "strength",
  dex: "dexterity",
  con: "constitution",
  int: "intelligence",
  wis: "wisdom",
  cha: "charisma",
} as const;

export const activitiesOf = (item: Item): Activity[] =>
  (item.system.activities?.contents ?? []).filter(({ canUse }) => canUse);

export const itemOf = (actor: Combatant, identifier: string): Item | undefined =>
  actor.items.contents.find((item) => item.identifier === identifier);
