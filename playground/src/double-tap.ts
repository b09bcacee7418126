const [MILLISECONDS, PIXELS] = [400, 32];

/**
 * Makes the whole page ignore the second click of a double tap, and the repeats of a held Enter.
 * The first has already acted, and another button may now be in the same place.
 */
export function ignoreDoubleTaps(): void {
  let last: PointerEvent | undefined;
  let repeated = false;

  // Some phones give every tap a click count of 1, so a touch is judged by its time and place.
  const touched = (event: PointerEvent) => {
    repeated =
      event.pointerType !== "mouse" &&
      !!last &&
      event.timeStamp - last.timeStamp < MILLISECONDS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < PIXELS;
    last = event;
  };

  const clicked = (event: MouseEvent) => {
    // `detail` is the click count. It is 0 for a click from the keyboard or a script.
    if (event.detail > 1 || (repeated && event.detail > 0)) drop(event);
  };

  addEventListener("pointerdown", touched, true);
  addEventListener("click", clicked, true);
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && drop(event),
    true,
  );
}

function drop(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}
