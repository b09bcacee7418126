// Tells hit points that a person typed from those that code wrote. Actor sheets write what is typed
// in many ways, so the module watches the typing itself.

/** How long an actor sheet may take to write what was typed. */
const FRESH_MS = 2000;

let latest: { value: number; at: number } | undefined;

/** Notes that this user has just typed a number without a sign into a hit point box. */
export function noteTyped(value: number): void {
  latest = { value, at: Date.now() };
}

/** Whether `value` is what was just typed. It returns true only once for each typing. */
export function wasTyped(value: number): boolean {
  const typed = latest?.value === value && Date.now() - latest.at < FRESH_MS;
  if (typed) latest = undefined;
  return typed;
}
