// Some systems apply a roll from chat by its total alone. The card that was clicked says the rest.

/** A click counts for as long as a menu may stay open, and once it is used, for its other targets. */
const [UNUSED_MS, USED_MS] = [60_000, 3000];

let clicked: { message: ChatMessage; element?: HTMLElement; until: number } | undefined;

export function watchChatClicks(): void {
  // The card may be applied to an actor that the rules leave alone, and that uses it as well.
  Hooks.on("preUpdateActor", () => {
    if (clicked) clicked.until = Math.min(clicked.until, Date.now() + USED_MS);
  });
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const note = () => {
      clicked = { message, element, until: Date.now() + UNUSED_MS };
    };
    for (const type of ["click", "contextmenu"]) element.addEventListener(type, note, true);
  });
}

/** Runs `work`, up to its first `await`, as if the user had just clicked a card. */
export function asClicked<T>(message: ChatMessage, work: () => T): T {
  const before = clicked;
  clicked = { message, until: Date.now() + UNUSED_MS };
  try {
    return work();
  } finally {
    clicked = before;
  }
}

/** The card that this user has just clicked, and its roll, if that came to `total`. */
export function clickedRoll(total: number) {
  if (!clicked || Date.now() > clicked.until) return undefined;
  const { message, element } = clicked;
  const roll =
    message.rolls.findLast((roll) => roll.total === total) ??
    (element && drawnRoll(element, total));
  if (roll) clicked.until = Date.now() + USED_MS;
  return roll && { message, roll, group: message.id ?? undefined };
}

/** A card may hold its roll only as HTML, as those of Old-School Essentials do. */
function drawnRoll(card: HTMLElement, total: number): Roll | undefined {
  const last = (selector: string) =>
    [...card.querySelectorAll(selector)].at(-1)?.textContent?.trim();
  const formula = last(".dice-formula");
  const matches = formula && Number(last(".dice-total")) === total && Roll.validate(formula);
  return matches ? new Roll(formula) : undefined;
}
