// The licence notices of a bundle that holds the npm package.

/// <reference path="./plugin.d.ts" />
import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";
import licenses from "esbuild-plugin-license";

const RULE = "=".repeat(80);

/** The notice inside each font file. Their packages' licences name only Google, which distributes them. */
const COPYRIGHTS: Record<string, string> = {
  "@fontsource-variable/source-sans-3": "© 2023 Adobe, with Reserved Font Name 'Source'",
  "@fontsource-variable/source-serif-4":
    "© 2014 - 2021 Adobe Systems Incorporated, with Reserved Font Name 'Source'",
};

/** Writes `NOTICES.txt` beside the bundle: each JavaScript package in it, and all that the engine holds. */
export const notices = (): Plugin =>
  licenses({
    banner: "/*! See NOTICES.txt for the licences of what is inside. */",
    thirdParty: {
      output: {
        file: "NOTICES.txt",
        template: (packages) =>
          [
            ...packages.map(({ packageJson: { name, version }, licenseText }) =>
              [`- ${name} ${version}`, COPYRIGHTS[name], licenseText].filter(Boolean).join("\n\n"),
            ),
            readFileSync("bindings/wasm/pkg/NOTICES.txt", "utf8"),
          ].join(`\n${RULE}\n`),
      },
    },
  });
