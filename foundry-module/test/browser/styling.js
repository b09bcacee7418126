// Runs in Chromium: the theme, style sheets and fonts that Foundry would give the page.

/** Sets the page's theme from the browser's preference, now and whenever that changes. */
export function followColorScheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    document.body.classList.toggle("theme-dark", dark.matches);
    document.body.classList.toggle("theme-light", !dark.matches);
  };
  dark.addEventListener("change", apply);
  apply();
}

function addStyles(rules) {
  const style = Object.assign(document.createElement("style"), { textContent: rules });
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(style, { onload, onerror }));
  });
}

export async function useLaptopScreen() {
  document.body.classList.add("laptop");
  await addStyles(`@import "styles/laptop.css";`);
  // A window is measured as it opens, and a font that came later would change its size.
  await Promise.all(["400", "700"].map((weight) => document.fonts.load(`${weight} 1em Signika`)));
}

/** The style sheets that a system's manifest names go into the layer `system`. */
export function addSystemStyles({ id, styles }) {
  const rule = (style) => `@import "systems/${id}/${style.src ?? style}" layer(system);`;
  return addStyles(styles.map(rule).join("\n"));
}

/** Loads the fonts of `CONFIG.fontDefinitions`. */
export function addFonts(definitions) {
  const faces = Object.entries(definitions).flatMap(([family, { fonts }]) =>
    fonts.map(({ urls, ...traits }) => new FontFace(family, `url("${urls[0]}")`, traits)),
  );
  for (const face of faces) document.fonts.add(face);
  return Promise.all(faces.map((face) => face.load()));
}
