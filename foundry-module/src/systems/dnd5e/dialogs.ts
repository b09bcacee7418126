import type { Controls, Toolkit } from "../../toolkit.js";
import { castOffer, rollOffer, spareTheSlot } from "./spending.js";

const part = (name: string) => `[data-application-part="${name}"]`;

/**
 * Adds the offers to spend stamina to dnd5e's roll and cast dialogs. A choice is stored in
 * `app.config`, which is the object that the roll or the cast goes on to use.
 */
export function installDialogs(kit: Toolkit, { showOffer }: Controls): void {
  Hooks.on("renderRollConfigurationDialog", function draw(app, element) {
    const offer = rollOffer(kit, app.config);
    if (!offer) return;
    showOffer(element, part("buttons"), {
      ...offer,
      app,
      label: kit.t("offer.augment", { sides: offer.sides }),
      chosen: Boolean(app.config.spendStamina),
      choose(chosen) {
        app.config.spendStamina = chosen;
        draw(app, element);
      },
    });
  });

  Hooks.on("renderActivityUsageDialog", (app, element) => {
    const offer = castOffer(kit, app.activity, app.config);
    if (!offer) return;
    showOffer(element, part("footer"), {
      ...offer,
      app,
      label: kit.t("offer.cast"),
      chosen: Boolean(app.config.castWithStamina),
      choose(chosen, metamagic) {
        app.config.castWithStamina = chosen ? { metamagic } : undefined;
        // With no slot to spend, the redrawn dialog also offers the levels that have none left.
        spareTheSlot(app.config, chosen);
        app.render();
      },
    });
  });
}
