// The parts that the elements are made of, for a host page that wants the same look.

export { reactive } from "./elements/base.js";
export { type IconName, icon } from "./elements/icons.js";
export { controls, theme } from "./elements/styles.js";
export { choice, errorLine, submitOnEnter, textBox } from "./elements/widgets.js";
