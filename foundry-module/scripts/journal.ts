// A Markdown document as the pages of a journal: its opening, and one for each section.

import { Marked, type Token, type Tokens } from "marked";

export interface Page {
  /** What a link to its heading ends in. */
  anchor: string;
  name: string;
  html: string;
}

export interface Links {
  /** The id that the page with this anchor will have. */
  idOf(anchor: string): string;
  /** The address of a file beside the document. A link that has none becomes plain text. */
  addressOf(path: string): string | undefined;
}

const isHeading = (token: Token): token is Tokens.Heading => token.type === "heading";

const plain = (tokens: Token[]): string =>
  tokens
    .map((token) =>
      "tokens" in token && token.tokens ? plain(token.tokens) : "text" in token ? token.text : "",
    )
    .join("");

/** As GitHub makes them, which is what the document's links were written for. */
const anchorOf = ({ tokens }: Tokens.Heading): string =>
  plain(tokens)
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

const escaped = (text: string): string => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

export function pagesOf(markdown: string, { idOf, addressOf }: Links): Page[] {
  const marked = new Marked();
  const sections: { anchor: string; name: string; body: Token[] }[] = [];
  /** The anchor of each heading's page, by the heading's own. */
  const pageOf = new Map<string, string>();
  const anchors = new Map<Token, string>();
  for (const token of marked.lexer(markdown)) {
    if (isHeading(token)) {
      const stem = anchorOf(token);
      let anchor = stem;
      for (let repeat = 1; pageOf.has(anchor); repeat++) anchor = `${stem}-${repeat}`;
      if (token.depth <= 2) sections.push({ anchor, name: plain(token.tokens), body: [] });
      pageOf.set(anchor, sections.at(-1)?.anchor ?? "");
      anchors.set(token, anchor);
      if (token.depth <= 2) continue;
    }
    const section = sections.at(-1);
    if (!section) throw new Error("The document must start with its title.");
    section.body.push(token);
  }

  function linkTo(href: string, label: string): string {
    if (!href.startsWith("#")) {
      const address = URL.canParse(href) ? href : addressOf(href);
      return address ? `<a href="${escaped(address)}">${label}</a>` : label;
    }
    const [anchor, page] = [href.slice(1), pageOf.get(href.slice(1))];
    if (!page) throw new Error(`No heading has the anchor ${href}.`);
    // A relative link still works in a copy that was imported into a world.
    return `@UUID[.${idOf(page)}${anchor === page ? "" : href}]{${label}}`;
  }

  marked.use({
    renderer: {
      // Foundry draws a page's name as its first heading.
      heading(token) {
        const [tag, id] = [`h${token.depth - 1}`, anchors.get(token) ?? anchorOf(token)];
        return `<${tag} id="${id}">${this.parser.parseInline(token.tokens)}</${tag}>\n`;
      },
      // Foundry finds a link only if its label has no markup.
      link: ({ href, tokens }) => linkTo(href, escaped(plain(tokens))),
      image: ({ href, text }) => linkTo(href, escaped(text)),
    },
  });
  return sections.map(({ body, ...page }) => ({ ...page, html: marked.parser(body) }));
}
