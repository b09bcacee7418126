export const PATHS = {
  hp: "system.attributes.hp.value",
  temp: "system.attributes.temphp.value",
  surges: "system.details.surges.value",
  rested: "system.actionpoints.encounteruse",
};
