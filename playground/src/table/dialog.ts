import { html, nothing, render, type TemplateResult } from "lit";
import { errorLine, submitOnEnter } from "stamina-ui/kit";
import { describeError, t } from "stamina-ui/text";
import { closeOnBack } from "./back-button.js";

/** What a dialog's button does. Returning false, or throwing, keeps the dialog open. */
type ButtonHandler = () => unknown;

export interface DialogOptions {
  title: string;
  /** Draws the content. Its controls call `redraw` after they change any state. */
  body(redraw: () => void): TemplateResult;
  /** Draws what must be read before the main button is pressed. It never scrolls out of view. */
  outlook?(): string;
  /** The label of the main button. Without it the dialog has a Close button in place of Cancel. */
  submit?: string | undefined;
  onSubmit?: ButtonHandler;
  /** Styles the main button as destructive, and starts the focus on Cancel. */
  dangerous?: boolean;
  /** One more button, set apart from the others. */
  extra?: { label: string; onClick: ButtonHandler } | undefined;
  /** The body has a heading of its own, and runs to the edges. */
  bare?: boolean;
}

export interface Dialog {
  redraw(): void;
  close(): void;
  /** Resolves when the dialog closes: true if the main or the extra button closed it. */
  done: Promise<boolean>;
}

/**
 * Scrolls to the invalid box or the first error message. Focusing is not enough: the box may have
 * the focus already, and an error may belong to no box.
 */
function revealFault(dialog: HTMLDialogElement) {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const fault = focused?.ariaInvalid ? focused : dialog.querySelector(".dialog-body .error");
  fault?.scrollIntoView({ block: "center" });
}

/** Shows a modal form. */
export function openDialog(options: DialogOptions): Dialog {
  const { title, body, outlook, submit, onSubmit, dangerous, extra, bare } = options;
  const dialog = Object.assign(document.createElement("dialog"), { ariaLabel: title });
  const close = () => dialog.close();
  let problem: string | undefined;
  let busy = false;

  async function attempt(work: ButtonHandler | undefined) {
    if (busy || !work) return;
    [busy, problem] = [true, undefined];
    try {
      if ((await work()) !== false) return dialog.close("done");
    } catch (error) {
      problem = describeError(error);
    } finally {
      busy = false;
    }
    redraw();
    dialog.querySelector<HTMLElement>("[aria-invalid]")?.focus();
    requestAnimationFrame(() => revealFault(dialog));
  }

  function submitted(event: SubmitEvent) {
    event.preventDefault();
    attempt(onSubmit);
  }

  function redraw() {
    const enter = { handleEvent: submitOnEnter, capture: true };
    const form = html`<form @submit=${submitted}>
      <div class="dialog-body ${bare ? "bare" : ""}" @keydown=${submit ? enter : nothing}>
        ${bare ? nothing : html`<h2>${title}</h2>`}${body(redraw)}
      </div>
      <div class="dialog-buttons">
        ${outlook && html`<p class="outlook" tabindex="0" aria-live="polite">${outlook()}</p>`}
        ${errorLine(problem)}
        ${extra && html`<button type="button" class="quiet" @click=${() => attempt(extra.onClick)}>${extra.label}</button>`}
        <button type="button" ?autofocus=${dangerous} @click=${close}>${t(submit ? "panel.cancel" : "table.close")}</button>
        ${submit && html`<button type="submit" class=${dangerous ? "danger" : "primary"}>${submit}</button>`}
      </div>
    </form>`;
    render(form, dialog);
  }

  const done = new Promise<boolean>((settle) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      // The button that opened the dialog may be gone. The focus then goes to the page's heading.
      if (document.activeElement === document.body)
        document.querySelector("h1")?.focus({ preventScroll: true });
      settle(dialog.returnValue === "done");
    });
  });
  // A click on the backdrop closes only a dialog with nothing to submit, so that no typing is lost.
  if (!submit) dialog.addEventListener("click", ({ target }) => target === dialog && close());
  redraw();
  document.body.append(dialog);
  dialog.showModal();
  closeOnBack(dialog);
  return { redraw, close, done };
}

export function confirmHarm(title: string, text: string, submit: string): Promise<boolean> {
  const body = () => html`<p>${text}</p>`;
  return openDialog({ title, body, submit, onSubmit() {}, dangerous: true }).done;
}
