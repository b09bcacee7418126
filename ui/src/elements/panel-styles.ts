import { css } from "lit";

export const panelStyles = css`
  :host { padding: 1em; background: var(--surface); }
  .panel { display: flex; flex-direction: column; gap: 0.75em; }
  .head, .state { display: flex; align-items: center; gap: 0 0.6em; }
  .head { flex-wrap: wrap; }
  h2 {
    min-width: 0;
    font-family: var(--stamina-heading-font, inherit);
    font-size: 1.35em;
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  /* This has room for any condition and for Undo, so that the head keeps its size as they change. */
  .state { flex: 1 1 13.5em; min-height: 2em; }
  .state button { margin: 0 -0.5em 0 auto; white-space: nowrap; }
  .value b { font-size: 1.3em; }
  .main { display: grid; grid-template-columns: repeat(var(--places), minmax(0, 1fr)) 2.7em; gap: 0.25em; }
  .main button {
    flex-direction: column;
    gap: 0.15em;
    min-height: 4.7em;
    padding: 0.3em 0;
    font-size: 0.93em;
    font-weight: 600;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .main .icon { width: 1.45em; height: 1.45em; color: var(--accent); }
  .main .idle, .main #more { background: none; font-weight: 400; }
  .main :is(.idle, #more), .main :is(.idle, #more) .icon { color: var(--muted); }
  .main :only-child { grid-column: 1 / -1; }
  #more { grid-column: var(--from) / -1; }
  #folded:not([hidden]) { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 0.25em; }
  #folded button { padding: 0.1em; font-size: 0.93em; line-height: 1.1; overflow-wrap: anywhere; }
  .panel button[aria-expanded="true"] {
    border-color: var(--accent);
    background: var(--accent-wash);
    box-shadow: inset 0 -2px var(--accent);
    color: var(--accent);
  }
  .save { --sunken: var(--warn-wash); background: var(--warn-wash); }
  /* A live region must be in the page before it speaks, so an empty one only gives up its gap. */
  .result { margin-top: -0.75em; scroll-margin-block: 0.75em; }
  .result p, ::slotted([slot="result"]) { margin-top: 0.75em; }
  .result p { padding-left: 0.7em; border-left: 3px solid var(--accent); overflow-wrap: anywhere; }
  .result b { display: block; }
  .result span { display: inline-block; margin-right: 0.35em; }
  @media (pointer: coarse) {
    .state { min-height: 2.8em; }
  }
`;
