// Writes the C that prints every member of a status or an event, for print.h to include.
import { camel, constant, isFamily, members } from "../../bindings/c/tests/header.js";

function print(value, type) {
  const member = ({ name, type }) =>
    isFamily(type)
      ? `print_name("${camel(name)}", ${type}_name(${value}${name}));`
      : `print_${type}("${camel(name)}", ${value}${name});`;
  return members(type).map(member).join(" ");
}

// The faces of `rolled` are kept apart from it, so print.h prints that one.
const cases = members("stamina_event_data")
  .filter(({ name }) => name !== "rolled")
  .map(
    ({ name, type }) =>
      `case ${constant("stamina_event_type", name)}: ${print(`event->data.${name}.`, type)} break;`,
  );

export const printers = `
static void print_status_members(const stamina_status *status) { ${print("status->", "stamina_status")} }
static void print_event_members(const stamina_event *event) { switch (event->type) { ${cases.join("\n")} default: break; } }
`;
