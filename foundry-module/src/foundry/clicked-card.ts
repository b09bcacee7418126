// Remembers the chat card that the user last clicked. Some systems apply a roll from chat by its
// total alone, and the card tells which dice and which item that total came from.

/**
 * How long a click counts. Before its roll is applied, that is as long as a menu may stay open.
 * Afterwards it is long enough for the roll's other targets.
 */
const [UNUSED_MS, USED_MS] = [60_000, 3000];

let clicked: { message: ChatMessage; element?: HTMLElement; until: number } | undefined;

export function watchChatClicks(): void {
  // Any update uses the click up, since the card may be applied to an actor that the rules leave
  // alone.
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

/** Reads the roll from a card that holds it only as HTML, as those of Old-School Essentials do. */
function drawnRoll(card: HTMLElement, total: number): Roll | undefined {
  const last = (selector: string) =>
    [...card.querySelectorAll(selector)].at(-1)?.textContent?.trim();
  const formula = last(".dice-formula");
  const matches = formula && Number(last(".dice-total")) === total && Roll.validate(formula);
  return matches ? new Roll(formula) : undefined;
}
