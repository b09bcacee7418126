import { html, nothing, render, type TemplateResult } from "lit";
import { errorLine, submitOnEnter } from "stamina-ui/kit";
import { describeError, t } from "stamina-ui/text";
import { closeOnBack } from "./back-button.js";

/** Giving false, or throwing, keeps the dialog open. */
type ButtonHandler = () => unknown;

export interface DialogOptions {
  title: string;
  /** `redraw` is for the body's own controls to call. */
  body(redraw: () => void): TemplateResult;
  /** The words on the main button. Without them there is nothing to cancel, and it only closes. */
  submit?: string | undefined;
  onSubmit?: ButtonHandler;
  /** The main button does harm, so it looks so and the focus starts on Cancel. */
  dangerous?: boolean;
  /** One more button, set apart from the others. */
  extra?: { label: string; onClick: ButtonHandler } | undefined;
  /** The body has a heading of its own, and runs to the edges. */
  bare?: boolean;
}

export interface Dialog {
  redraw(): void;
  close(): void;
  /** Says whether one of its buttons did its work, once it has closed. */
  done: Promise<boolean>;
}

/** The focus may be on a bad box already, or the fault may be in no box, and nothing else would scroll to it. */
function revealFault(dialog: HTMLDialogElement) {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const fault = focused?.ariaInvalid ? focused : dialog.querySelector(".dialog-body .error");
  fault?.scrollIntoView({ block: "center" });
}

/** Shows a modal form. */
export function openDialog(options: DialogOptions): Dialog {
  const { title, body, submit, onSubmit, dangerous, extra, bare } = options;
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
      // The button that opened it may be gone, and the keyboard must not lose its place.
      if (document.activeElement === document.body)
        document.querySelector("h1")?.focus({ preventScroll: true });
      settle(dialog.returnValue === "done");
    });
  });
  // A tap outside closes it only where no typing would be lost to a slip.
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
