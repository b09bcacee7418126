import { css } from "lit";

/** Colours follow the inherited `color-scheme`, unless the `theme` attribute forces one. */
export const theme = css`
  :host, :root {
    --ink: light-dark(#26221d, #eee9e0);
    --muted: light-dark(#655d52, #b0a89b);
    --surface: light-dark(#fffdf9, #211f1c);
    --sunken: light-dark(#f5f1e9, #2b2824);
    --line: light-dark(#e2dbce, #3f3a34);
    --edge: light-dark(#8f8677, #857d70);
    --accent: light-dark(#16635f, #6fcbc1);
    --accent-wash: light-dark(#e2f0ec, #1e3835);
    --hp: light-dark(#b5403a, #e5766c);
    --stamina: light-dark(#23807a, #54b5ab);
    --warn: light-dark(#7d5000, #f0c069);
    --warn-wash: light-dark(#fbefd3, #3d3118);
    --danger: light-dark(#a12b27, #ffa198);
    --danger-wash: light-dark(#fbe7e3, #45231f);
  }
  :host {
    display: block;
    color: var(--ink);
    font-size: var(--stamina-font-size, 14px);
    line-height: 1.35;
  }
  :host([theme="light"]) { color-scheme: light; }
  :host([theme="dark"]) { color-scheme: dark; }
  :host([hidden]) { display: none; }
`;

export const controls = css`
  *, ::before, ::after { box-sizing: border-box; }
  p, h2, ul, fieldset, legend { margin: 0; padding: 0; }
  fieldset { border: 0; min-width: 0; }
  :focus-visible, .choice:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  [type="text"]:focus-visible, textarea:focus-visible { outline-offset: -1px; }
  .icon {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  button, input, textarea, select { font: inherit; color: inherit; }
  button, .choice {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 2.3em;
    padding: 0 0.8em;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--surface);
    cursor: pointer;
  }
  button:hover, .choice:hover { border-color: var(--edge); }
  button:disabled, button[aria-disabled="true"] { opacity: 0.55; cursor: default; }
  button.primary, button.danger { color: var(--surface); font-weight: 600; }
  button.primary { background: var(--accent); border-color: var(--accent); }
  button.danger { background: var(--danger); border-color: var(--danger); }
  button.quiet {
    min-height: 2em;
    padding: 0 0.55em;
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  button.quiet:hover { background: var(--sunken); color: var(--ink); }
  input[type="text"], textarea, select {
    width: 100%;
    min-height: 2.3em;
    padding: 0.3em 0.6em;
    border: 1px solid var(--edge);
    border-radius: 7px;
    background: var(--surface);
  }
  textarea { display: block; resize: vertical; }
  ::placeholder { color: var(--muted); }
  input[aria-invalid="true"], textarea[aria-invalid="true"] {
    border-color: var(--danger);
    outline-color: var(--danger);
    box-shadow: inset 0 0 0 1px var(--danger);
  }
  input { margin: 0; accent-color: var(--accent); }
  input[type="checkbox"] { width: 1.15em; height: 1.15em; }
  .label { display: block; margin-bottom: 0.25em; font-size: 0.93em; font-weight: 600; }
  .hint { color: var(--muted); font-size: 0.9em; }
  .error {
    display: flex;
    gap: 0.4em;
    color: var(--danger);
    font-size: 0.93em;
    overflow-wrap: anywhere;
  }
  .error .icon { margin-top: 0.1em; }
  .choices { display: flex; flex-wrap: wrap; gap: 0.3em; }
  .choice { position: relative; min-height: 2.1em; padding: 0 0.6em; gap: 0.3em; }
  .choice input { position: absolute; inset: 0; width: 100%; height: 100%; opacity: 0; cursor: inherit; }
  .choice .icon { display: none; width: 1em; stroke-width: 2; }
  .choice:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
  }
  .choice:has(:checked) .icon { display: block; }
  @media (pointer: coarse) {
    button, button.quiet, .choice { min-height: 2.8em; }
    /* Phones zoom in on a box whose text is any smaller. */
    input[type="text"], textarea, select { font-size: max(1em, 16px); }
  }
`;
