// Adds the offers to spend stamina to pf1's check and attack dialogs.

import type { Controls, Toolkit } from "../../toolkit.js";
import { feats } from "./creature.js";
import { castOffer, checkOffer, OPTION_KEYS, type RollPart, useOffer } from "./spending.js";
import type { ActionUse, CheckOptions } from "./types.js";

/**
 * A dialog that can be resized. pf1's attack dialog is an ApplicationV1, which does not grow to fit
 * new content by itself.
 */
interface Window {
  setPosition(position: { height: "auto" }): unknown;
}

function onRender<App>(hook: string, draw: (app: App & Window, element: HTMLElement) => void) {
  const listener = (app: App & Window, root: HTMLElement | HTMLElement[]) => {
    const element = root instanceof HTMLElement ? root : root[0];
    if (element) draw(app, element);
  };
  Hooks.on(hook as "init", listener as () => void);
}

export function installDialogs(
  kit: Toolkit,
  { showOffer }: Controls,
  augmented: WeakSet<Roll>,
): void {
  onRender<{ options: CheckOptions & { roll?: Roll } }>(
    "renderDialogV2",
    function draw(app, element) {
      const { roll } = app.options;
      const offer = roll && checkOffer(kit, app.options);
      if (!offer) return;
      showOffer(element, ".form-footer", {
        ...offer,
        app,
        label: kit.t("offer.augment", { sides: offer.sides }),
        chosen: augmented.has(roll),
        choose(chosen) {
          augmented[chosen ? "add" : "delete"](roll);
          draw(app, element);
        },
      });
    },
  );

  onRender<{ actionUse: ActionUse }>("renderAttackDialog", function draw(app, element) {
    const { actionUse: use } = app;
    const choices = use.shared.useOptions;
    const buttons = ".form-group:has([name=attack_full])";
    const cast = castOffer(kit, use);
    if (cast) {
      showOffer(element, buttons, {
        ...cast,
        app,
        label: kit.t("offer.cast"),
        feats: feats(cast.actor),
        chosen: Boolean(choices.castWithStamina),
        choose(chosen, metamagic) {
          choices.castWithStamina = chosen ? { metamagic } : undefined;
          use.shared.cost = chosen ? 0 : null;
          draw(app, element);
        },
      });
    }
    for (const part of Object.keys(OPTION_KEYS) as RollPart[]) {
      const offer = useOffer(kit, use, part);
      if (!offer) continue;
      showOffer(element, buttons, {
        ...offer,
        app,
        label: kit.t(`pf1.${part}`, { sides: offer.sides }),
        chosen: Boolean(choices[OPTION_KEYS[part]]),
        choose(chosen) {
          choices[OPTION_KEYS[part]] = chosen;
          draw(app, element);
        },
      });
    }
  });
}
