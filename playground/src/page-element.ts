import { LitElement } from "lit";

/** An element without a shadow root, so that the page's style sheet reaches it. */
export class PageElement extends LitElement {
  protected override createRenderRoot() {
    return this;
  }
}
