// The part of the rules that goes on a printed sheet.

import type { HouseRules, Ruleset } from "stamina-engine/slim";
import { t } from "stamina-ui/text";
import sections from "../../../docs/rules.md";
import { ruleNotes } from "../party/notes.js";
import { fieldLabel, valueText } from "../party/words.js";

/** The anchors of each ruleset's sections in the manual. */
const SECTIONS: Record<Ruleset, string[]> = {
  buffer: ["getting-hurt", "running-out", "betting-stamina", "recovering"],
  pool: ["pool", "surges"],
  marks: ["marks", "surges"],
};
/** The sheet has the tables of these already, in the character's own numbers. */
const WORKED_OUT = ["getting-hurt", "pool"];

function section(wanted: string): string {
  const html = sections.find(({ anchor }) => anchor === wanted)?.html;
  if (!html) throw new Error(`The rules have no section "${wanted}".`);
  return WORKED_OUT.includes(wanted)
    ? html.replace(/(<p>[^<]*:<\/p>\s*)?<table.*<\/table>/s, "")
    : html;
}

/** Paper has no use for the names that programs know, but a house rule shows the table's value. */
export function smallPrint(ruleset: Ruleset, houseRules: HouseRules): DocumentFragment {
  const changed = new Map(
    ruleNotes({}, houseRules).flatMap((note) =>
      note.type === "changed" ? [[note.field, valueText(note.field, note.after)]] : [],
    ),
  );
  const template = document.createElement("template");
  template.innerHTML = SECTIONS[ruleset]
    .map(section)
    .join("")
    .replace(/<strong>(Ruling|Addition):<\/strong>\s(\p{L})?/gu, (_, __, first = "") =>
      first.toUpperCase(),
    )
    .replace(/\s\(<code>(\w+)<\/code>\)/g, (aside, name) => (changed.has(name) ? aside : ""));
  for (const code of template.content.querySelectorAll("code")) {
    const name = code.textContent;
    const value = changed.get(name);
    const rule = fieldLabel(name);
    const textContent = value ? t("table.sheet.ours", { rule, value }) : rule;
    code.replaceWith(Object.assign(document.createElement(value ? "mark" : "i"), { textContent }));
  }
  for (const link of template.content.querySelectorAll("a")) link.replaceWith(...link.childNodes);
  return template.content;
}
