// Some systems apply a roll from chat by its total alone. The card that was clicked says the rest.

let clicked: ChatMessage | undefined;

export function watchChatClicks(): void {
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const note = () => {
      clicked = message;
    };
    for (const type of ["click", "contextmenu"]) element.addEventListener(type, note, true);
  });
}

/** The card that this user clicked last, and its roll, if that came to `total`. */
export function clickedRoll(total: number) {
  const roll = clicked?.rolls.findLast((roll) => roll.total === total);
  return clicked && roll && { message: clicked, roll, group: clicked.id ?? undefined };
}
