import { ActionForm } from "./elements/action-form.js";
import { StaminaBar } from "./elements/bar.js";
import { StaminaHouseRules } from "./elements/house-rules.js";
import { StaminaLegs } from "./elements/legs.js";
import { StaminaMetamagic } from "./elements/metamagic.js";
import { StaminaOdds } from "./elements/odds-line.js";
import { StaminaPanel } from "./elements/panel.js";
import { StaminaParty } from "./elements/party.js";

export type { SpeedLoss } from "./elements/action-fields.js";
export type { PartyMember } from "./elements/party.js";
export { PanelRequest } from "./elements/request.js";
export * from "./text.js";
export {
  StaminaBar,
  StaminaHouseRules,
  StaminaLegs,
  StaminaMetamagic,
  StaminaOdds,
  StaminaPanel,
  StaminaParty,
};

const ELEMENTS = {
  "stamina-action-form": ActionForm,
  "stamina-bar": StaminaBar,
  "stamina-house-rules": StaminaHouseRules,
  "stamina-legs": StaminaLegs,
  "stamina-metamagic": StaminaMetamagic,
  "stamina-odds": StaminaOdds,
  "stamina-panel": StaminaPanel,
  "stamina-party": StaminaParty,
};

type Elements = { [Tag in keyof typeof ELEMENTS]: InstanceType<(typeof ELEMENTS)[Tag]> };

declare global {
  interface HTMLElementTagNameMap extends Elements {}
}

/** Registers the elements. Call it once the engine has started. */
export function defineElements(): void {
  for (const [tag, element] of Object.entries(ELEMENTS)) {
    if (!customElements.get(tag)) customElements.define(tag, element);
  }
}
