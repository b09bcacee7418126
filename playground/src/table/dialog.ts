import { html, render, type TemplateResult } from "lit";
import { errorLine } from "../../../ui/src/kit.js";
import { describeError } from "../../../ui/src/text.js";

export interface DialogOptions {
  title: string;
  body(): TemplateResult;
  /** The words on the main button. */
  submit: string;
  /** Returning false, or throwing, keeps the dialog open. */
  onSubmit(form: HTMLFormElement): boolean | undefined;
  /** One more button, set apart from the other two. */
  extra?: { label: string; closes: boolean; onClick(): void } | undefined;
}

/** Shows a modal form, and returns the function that redraws it. */
export function openDialog({ title, body, submit, onSubmit, extra }: DialogOptions): () => void {
  const dialog = document.createElement("dialog");
  let problem: string | undefined;

  /** Closes the dialog if `work` says that it is done. */
  const attempt = (work: () => boolean | undefined) => {
    problem = undefined;
    try {
      if (work() !== false) dialog.close();
    } catch (error) {
      problem = describeError(error);
    }
    draw();
  };
  const submitted = (event: SubmitEvent) => {
    event.preventDefault();
    attempt(() => onSubmit(event.target as HTMLFormElement));
  };
  const extraClicked = () =>
    attempt(() => {
      extra?.onClick();
      return extra?.closes;
    });
  const draw = () => {
    const form = html`<form @submit=${submitted}>
      <h2 id="dialog-title">${title}</h2>
      <div class="dialog-body">${body()}</div>
      ${errorLine(problem)}
      <div class="dialog-buttons">
        ${extra && html`<button type="button" class="quiet" @click=${extraClicked}>${extra.label}</button>`}
        <button type="button" @click=${() => dialog.close()}>Cancel</button>
        <button type="submit" class="primary">${submit}</button>
      </div>
    </form>`;
    render(form, dialog);
  };

  dialog.setAttribute("aria-labelledby", "dialog-title");
  dialog.addEventListener("close", () => {
    dialog.remove();
    // The button that opened it may be gone, and the keyboard must not lose its place.
    if (document.activeElement === document.body)
      document.querySelector("h1")?.focus({ preventScroll: true });
  });
  draw();
  document.body.append(dialog);
  dialog.showModal();
  return draw;
}
