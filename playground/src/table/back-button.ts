// Makes the browser's Back button close the topmost dialog instead of leaving the page. The history
// has one entry for each open dialog.

const openDialogs = () => [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];
/** How many dialogs were open when the current history entry was made. */
const depth = (): number => history.state?.dialogs ?? 0;
/** True during this file's own `history.go`, whose `popstate` must not close a dialog. */
let goingBack = false;

/** Adds history entries, or goes back, until there is one for each open dialog. */
function keepInStep() {
  const missing = openDialogs().length - depth();
  if (goingBack || missing === 0) return;
  goingBack = missing < 0;
  if (goingBack) return history.go(missing);
  for (let added = 0; added < missing; added++) history.pushState({ dialogs: depth() + 1 }, "");
}

// A reload keeps the history entry's state, but no dialog is open any more.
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
