/** The module's id, which is also the scope of its flags and settings. */
export const ID = "stamina-engine";
