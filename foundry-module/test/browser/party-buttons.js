// The party view's controls, on a screen from `sitAs`.

/** Types a day's legs, which are given as `api.march` takes them. */
export async function planDay({ page, click }, legs) {
  const rows = page.locator("stamina-legs li");
  while ((await rows.count()) > legs.length) await click("Remove leg 1");
  while ((await rows.count()) < legs.length) await click("Add a leg");
  for (const [at, { length, hoursPerHex = 0, hard = false, halt = false }] of legs.entries()) {
    const row = rows.nth(at);
    await row.getByRole("textbox").fill(`${length}`);
    await row.getByRole("combobox", { name: "Measure" }).selectOption(`${hoursPerHex}`);
    await row.getByRole("combobox", { name: "Going" }).selectOption(`${Number(hard)}`);
    await row.getByRole("checkbox").setChecked(halt);
  }
}

export const handle = ({ page }, name, how) =>
  page.getByRole("combobox", { name: `How ${name} handles it` }).selectOption(how);
