// Back closes the open dialogs, and stays on the page. While any is open, history has one more entry.

const MARK = "dialog";
const openDialogs = () => document.querySelectorAll<HTMLDialogElement>("dialog[open]");
/** The page itself is taking that entry back, which is not the reader's Back. */
let retreating = false;

function keepInStep() {
  const wanted = openDialogs().length > 0;
  if (retreating || wanted === (history.state === MARK)) return;
  if (wanted) return history.pushState(MARK, "");
  retreating = true;
  history.back();
}

// A reload keeps the entry, but not the dialog.
if (history.state === MARK) history.replaceState(null, "");

addEventListener("popstate", () => {
  if (!retreating) for (const dialog of openDialogs()) dialog.close();
  retreating = false;
  keepInStep();
});

export function closeOnBack(dialog: HTMLDialogElement): void {
  dialog.addEventListener("close", keepInStep);
  keepInStep();
}
