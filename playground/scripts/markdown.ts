import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";
import { Marked } from "marked";

/** As GitHub makes them, which is what the document's links were written for. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

const marked = new Marked({
  renderer: {
    heading({ tokens, text, depth }) {
      return `<h${depth} id="rule-${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    // The page has this one document, so a link to another is plain text.
    link({ tokens, href }) {
      const label = this.parser.parseInline(tokens);
      return href.startsWith("#") ? `<a href="#rules?${href.slice(1)}">${label}</a>` : label;
    },
  },
});

/** Imports a Markdown file as HTML. */
export const markdown: Plugin = {
  name: "markdown",
  setup(builder) {
    builder.onLoad({ filter: /\.md$/ }, async ({ path }) => {
      const whole = await marked.parse(await readFile(path, "utf8"));
      // A wide table scrolls by itself, which the keyboard must be able to do too.
      const scrolling = whole.replaceAll("<table>", '<table tabindex="0">');
      // A blank corner heads nothing, and a screen reader would announce it as a heading.
      return { loader: "text", contents: scrolling.replaceAll("<th></th>", "<td></td>") };
    });
  },
};
