// `CONFIG.statusEffects` is an array in v13 and is keyed by id in v14, where a game system may
// also have replaced it with a plain object.

type StatusEffect = (typeof CONFIG.statusEffects)[number];

export const statusList = (): StatusEffect[] =>
  [...new Set(Object.values(CONFIG.statusEffects))].filter((status) => status?.id);

export const isStatus = (id: string): boolean => statusList().some((status) => status.id === id);

export function addStatus(status: StatusEffect): void {
  if (game.release.generation < 14) CONFIG.statusEffects.push(status);
  else Object.assign(CONFIG.statusEffects, { [status.id]: status });
}
