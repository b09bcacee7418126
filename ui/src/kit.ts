// The parts that the elements are made of, for a host page that wants the same look.

export { reactive } from "./elements/base.js";
export { icon } from "./elements/icons.js";
export { controls, theme } from "./elements/styles.js";
export { choice, errorLine, textBox } from "./elements/widgets.js";
