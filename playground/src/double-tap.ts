// By the second half of a double tap the first has done its work, and something else may lie under
// the finger. So the whole page ignores it.

const [MILLISECONDS, PIXELS] = [400, 32];

export function ignoreDoubleTaps(): void {
  let last: PointerEvent | undefined;
  let repeated = false;

  // Some phones count every tap as the first, so a touch is judged by its time and place.
  const touched = (event: PointerEvent) => {
    repeated =
      event.pointerType !== "mouse" &&
      !!last &&
      event.timeStamp - last.timeStamp < MILLISECONDS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < PIXELS;
    last = event;
  };

  const clicked = (event: MouseEvent) => {
    // A click that the keyboard or a script makes has no count.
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
