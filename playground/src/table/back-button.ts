// Back closes the topmost dialog, and stays on the page. History has an entry for each that is open.

const openDialogs = () => [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];
/** How many dialogs the current entry stands for. */
const depth = (): number => history.state?.dialogs ?? 0;
/** The page itself is taking entries back, which is not the reader's Back. */
let goingBack = false;

function keepInStep() {
  const missing = openDialogs().length - depth();
  if (goingBack || missing === 0) return;
  goingBack = missing < 0;
  if (goingBack) return history.go(missing);
  for (let added = 0; added < missing; added++) history.pushState({ dialogs: depth() + 1 }, "");
}

// A reload keeps the entry, but not the dialog.
if (depth() > 0) history.replaceState(null, "");

addEventListener("popstate", () => {
  if (!goingBack) for (const dialog of openDialogs().slice(depth())) dialog.close();
  goingBack = false;
  keepInStep();
});

export function closeOnBack(dialog: HTMLDialogElement): void {
  dialog.addEventListener("close", keepInStep);
  keepInStep();
}
