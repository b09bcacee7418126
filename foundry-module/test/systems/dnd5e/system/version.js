/** Whether to follow dnd5e 6 where it differs from 5.3. */
export const six = game.system.version.startsWith("6");

export const setting = (key) => game.settings.get("dnd5e", key);

export const staticId = (name) => `dnd5e${name}`.padEnd(16, "0").slice(0, 16);
