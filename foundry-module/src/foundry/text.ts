import { pluralKey } from "stamina-ui/text";

type Values = Record<string, string | number>;

/** The text under `STAMINA.Module.<key>` in the language file. It is plain text, not HTML. */
export function t(key: string, values: Values = {}): string {
  return game.i18n.format(`STAMINA.Module.${key}`, values as Record<string, string>);
}

/** The form of `<key>` for a count, which is also its `{count}`. English has `one` and `other`. */
export function counted(key: string, count: number, values: Values = {}): string {
  const all: Values = { count, ...values };
  return game.i18n.format(pluralKey(`STAMINA.Module.${key}`, count), all as Record<string, string>);
}

/** Foundry reads a notification as HTML, and ours hold names. */
export function warn(text: string): void {
  ui.notifications?.warn(foundry.utils.escapeHTML(text));
}
