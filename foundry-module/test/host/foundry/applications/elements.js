/** `foundry.applications.elements`: the base classes of a system's own custom elements. */
export function createElements() {
  class AdoptableHTMLElement extends HTMLElement {}

  class AbstractFormInputElement extends AdoptableHTMLElement {
    static formAssociated = true;
    _internals = this.attachInternals();
    #connection;

    get form() {
      return this._internals.form;
    }
    get name() {
      return this.getAttribute("name");
    }
    set name(name) {
      this.setAttribute("name", name);
    }
    get value() {
      return this._getValue();
    }
    set value(value) {
      this._setValue(value);
      for (const type of ["input", "change"])
        this.dispatchEvent(new Event(type, { bubbles: true }));
      this._refresh();
    }
    get disabled() {
      return this.matches(":disabled");
    }
    set disabled(disabled) {
      this.toggleAttribute("disabled", disabled);
    }
    get editable() {
      return !this.disabled && !this.hasAttribute("readonly");
    }
    get abortSignal() {
      return this.#connection?.signal;
    }

    connectedCallback() {
      this.#connection = new AbortController();
      this.replaceChildren(...this._buildElements());
      this._refresh();
      this._activateListeners();
    }
    disconnectedCallback() {
      this.#connection?.abort();
    }

    _getValue() {
      return this._value;
    }
    _setValue(value) {
      this._value = value;
    }
    _buildElements() {
      return [];
    }
    _refresh() {}
    _activateListeners() {}
  }

  return { AbstractFormInputElement, AdoptableHTMLElement };
}
