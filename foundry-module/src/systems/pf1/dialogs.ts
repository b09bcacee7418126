import { t } from "../../foundry/text.js";
import { type Offer, showOffer } from "../../interface/offer.js";
import { feats } from "./creature.js";
import { augmented, CHOICES, castOffer, checkOffer, type Part, useOffer } from "./spending.js";
import type { ActionUse, CheckOptions } from "./types.js";

/** A window of Foundry's older kind, which keeps its height until it is told otherwise. */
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

function show(app: Window, element: HTMLElement, before: string, offer: Offer): void {
  showOffer(element, before, offer);
  requestAnimationFrame(() => app.setPosition({ height: "auto" }));
}

export function installDialogs(): void {
  onRender<{ options: CheckOptions & { roll?: Roll } }>(
    "renderDialog",
    function draw(app, element) {
      const { roll } = app.options;
      const offer = roll && checkOffer(app.options);
      if (!offer) return;
      show(app, element, ".dialog-buttons", {
        ...offer,
        label: t("offer.augment", { sides: offer.sides }),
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
    const cast = castOffer(use);
    if (cast) {
      show(app, element, buttons, {
        ...cast,
        label: t("offer.cast"),
        feats: feats(cast.actor),
        chosen: Boolean(choices.castWithStamina),
        choose(chosen, metamagic) {
          choices.castWithStamina = chosen ? { metamagic } : undefined;
          use.shared.cost = chosen ? 0 : null;
          draw(app, element);
        },
      });
    }
    for (const part of Object.keys(CHOICES) as Part[]) {
      const offer = useOffer(use, part);
      if (!offer) continue;
      show(app, element, buttons, {
        ...offer,
        label: t(`pf1.${part}`, { sides: offer.sides }),
        chosen: Boolean(choices[CHOICES[part]]),
        choose(chosen) {
          choices[CHOICES[part]] = chosen;
          draw(app, element);
        },
      });
    }
  });
}
