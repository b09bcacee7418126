import { pluralKey } from "stamina-ui/text";

type Values = Record<string, string | number>;

/** The text under `STAMINA.Module.<key>` in the language file. It is plain text, not HTML. */
export function t(key: string, values: Values = {}): string {
  return game.i18n.format(`STAMINA.Module.${key}`, values as Record<string, string>);
}

/** The text under `key` in the plural form for `count`, which also fills its `{count}`. */
export function counted(key: string, count: number, values: Values = {}): string {
  const all: Values = { count, ...values };
  return game.i18n.format(pluralKey(`STAMINA.Module.${key}`, count), all as Record<string, string>);
}

/**
 * Shows a warning. It is escaped, since Foundry reads a notification as HTML and it may hold a
 * name.
 */
export function warn(text: string): void {
  ui.notifications?.warn(foundry.utils.escapeHTML(text));
}
