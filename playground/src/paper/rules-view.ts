import { html } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import manual from "../../../docs/rules.md";
import { PageElement } from "../page-element.js";

/** Shows `docs/rules.md`, which the build turns into HTML. */
export class RulesView extends PageElement {
  async open(anchor = ""): Promise<void> {
    await this.updateComplete;
    const heading = document.getElementById(`rule-${anchor}`);
    if (heading) heading.scrollIntoView();
    else scrollTo(0, 0);
  }

  override render() {
    return html`<article class="prose card">${unsafeHTML(manual)}</article>`;
  }
}

customElements.define("rules-view", RulesView);
