import { html } from "lit";
import { openDialog } from "../table/dialog.js";
import { writeLink } from "./setup/link.js";
import type { Setup } from "./setup/setup.js";

export const hashOf = (setup: Setup) => `#lab?${writeLink(setup)}`;

/**
 * Copies a link to the setup, and returns whether that worked. If the browser forbids it, a dialog
 * shows the link to copy by hand.
 */
export async function copyLink(setup: Setup): Promise<boolean> {
  const { href } = new URL(hashOf(setup), location.href);
  try {
    await navigator.clipboard.writeText(href);
    return true;
  } catch {
    const select = (event: Event) => (event.target as HTMLTextAreaElement).select();
    openDialog({
      title: "Copy this link",
      body: () => html`<p>The browser would not let the page copy it.</p>
        <textarea readonly rows="6" aria-label="Link" .value=${href} @focus=${select}></textarea>`,
      submit: "Done",
      onSubmit: () => true,
    });
    return false;
  }
}
