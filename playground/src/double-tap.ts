/** How close in time and place two taps must be to make a double tap. */
const [MILLISECONDS, PIXELS] = [300, 32];

/**
 * Makes the whole page ignore the second click of a double tap, and the repeats of a held Enter.
 * The first has already acted, and another button may now be in the same place.
 */
export function ignoreDoubleTaps(): void {
  /** The last press that counted. An ignored one is not kept, or a run of taps would count once. */
  let counted: PointerEvent | undefined;
  let pressed: PointerEvent | undefined;

  const touched = (event: PointerEvent) => {
    pressed = event;
  };

  const clicked = (event: MouseEvent) => {
    // `detail` is the click count. It is 0 for a click from the keyboard or a script, and some phones
    // give 1 for every tap. A label passes its click on to its box, from the same press.
    if (event.detail === 0 || !pressed || pressed === counted) return;
    const mayRepeat = event.detail > 1 || pressed.pointerType !== "mouse";
    if (mayRepeat && counted && isClose(counted, pressed)) drop(event);
    else counted = pressed;
  };

  addEventListener("pointerdown", touched, true);
  addEventListener("click", clicked, true);
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && drop(event),
    true,
  );
}

const isClose = (first: PointerEvent, second: PointerEvent): boolean =>
  second.timeStamp - first.timeStamp < MILLISECONDS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < PIXELS;

function drop(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}
