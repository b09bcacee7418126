// Some systems apply a roll from chat by its total alone. The card that was clicked says the rest.

let clicked: { message: ChatMessage; element?: HTMLElement } | undefined;

export function watchChatClicks(): void {
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const note = () => {
      clicked = { message, element };
    };
    for (const type of ["click", "contextmenu"]) element.addEventListener(type, note, true);
  });
}

/** Runs `work`, up to its first `await`, as if the user had just clicked a card. */
export function asClicked<T>(message: ChatMessage, work: () => T): T {
  const before = clicked;
  clicked = { message };
  try {
    return work();
  } finally {
    clicked = before;
  }
}

/** The card that this user clicked last, and its roll, if that came to `total`. */
export function clickedRoll(total: number) {
  if (!clicked) return undefined;
  const { message, element } = clicked;
  const roll =
    message.rolls.findLast((roll) => roll.total === total) ??
    (element && drawnRoll(element, total));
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
