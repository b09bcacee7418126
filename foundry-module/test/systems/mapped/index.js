import { readSystem } from "../../host/packages.js";
import { realOr } from "../source.js";

const imitationIn = (folder) => readSystem(new URL(folder, import.meta.url));

const plain = imitationIn("plain");

/** A system with no code, under any id. `extend` may give it an actor class of its own. */
export const plainSystem = (id, { generations = plain.generations, extend } = {}) => ({
  ...plain,
  manifest: { ...plain.manifest, id },
  generations,
  install({ globals: { CONFIG } }) {
    if (extend) CONFIG.Actor.documentClass = extend(CONFIG.Actor.documentClass);
  },
});

export const homebrew = plainSystem("homebrew", { generations: [14] });

/** Simple Worldbuilding 0.8.2 has no schema and no routine for damage. */
export const worldbuilding = realOr(plainSystem("worldbuilding", { generations: [13] }));

export const imitations = {
  ose: imitationIn("ose"),
  shadowdark: imitationIn("shadowdark"),
  dcc: imitationIn("dcc"),
};

// Each world has had the system's greetings and questions, which it writes down as it loads.

export const ose = realOr(imitations.ose, () => ({
  settings: { "ose.hasPromptedDefaultOSETokenRing": true },
}));

export const shadowdark = realOr(imitations.shadowdark, ({ version }) => ({
  settings: {
    "shadowdark.schemaVersion": 999_999,
    "shadowdark.systemVersion": version,
    // Its torch timer never stops, so the world would never settle.
    "shadowdark.trackLightSources": false,
  },
  userFlags: { shadowdark: { welcomeMessageShown: true, primaryGM: true } },
}));

export const dcc = realOr(imitations.dcc, ({ version }) => ({
  settings: { "dcc.systemMigrationVersion": 999, "dcc.showWelcomeDialog": false },
  userFlags: { dcc: { lastSeenSystemVersion: version } },
}));
