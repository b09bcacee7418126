const CASTS = {
  Boolean: (value) => value === true || value === "true",
  JSON: (value) => JSON.parse(value),
  Number: (value) => (value === "" ? null : Number(value)),
  String: (value) => value,
};

/** One control's value, cast as its `data-dtype` or its type asks. */
function readControl(control) {
  const isCheckbox = control.type === "checkbox";
  if (isCheckbox && !control.hasAttribute("value")) return control.checked;
  if (isCheckbox && !control.checked) return null;
  if (control.type === "select-multiple") return [...control.selectedOptions].map((o) => o.value);
  const isNumber = control.type === "number" || control.type === "range";
  return CASTS[control.dataset.dtype ?? (isNumber ? "Number" : "String")](control.value);
}

/** Controls that share a name give a list, unless they are radio buttons. */
function readNamed(controls) {
  if (controls[0].type === "radio") {
    const chosen = controls.find(({ checked }) => checked);
    return chosen ? readControl(chosen) : null;
  }
  return controls.length === 1 ? readControl(controls[0]) : controls.map(readControl);
}

/** A form's data, with the typed value of each enabled control in `object`. Node has no forms. */
export class FormDataExtended extends (globalThis.FormData ?? Object) {
  object = {};

  constructor(form) {
    super();
    const controls = [...form.elements].filter(
      (control) => control.name && !control.matches("button, fieldset, :disabled"),
    );
    for (const [name, named] of Map.groupBy(controls, ({ name }) => name)) {
      this.set(name, readNamed(named));
    }
  }

  set(name, value) {
    this.object[name] = value;
    super.set(name, value);
  }
}
