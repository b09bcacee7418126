// Sheets write what is typed into them in many ways, so the typing itself is what tells a person from code.

/** How long a sheet may take to write what was typed. */
const FRESH_MS = 2000;

let latest: { value: number; at: number } | undefined;

/** This user has just typed a plain number. */
export function noteTyped(value: number): void {
  latest = { value, at: Date.now() };
}

/** Whether this is the number that was just typed. It answers yes once. */
export function wasTyped(value: number): boolean {
  const typed = latest?.value === value && Date.now() - latest.at < FRESH_MS;
  if (typed) latest = undefined;
  return typed;
}
