// For tests that press the buttons of a `<stamina-panel>`, which keeps most of them folded.

/** Opens the fold of the panel in `within` if that is the only way to a button of this name. */
export async function unfoldFor(within, name) {
  const named = (includeHidden) => ({ name, exact: true, includeHidden });
  const folded = within.locator("stamina-panel #folded[hidden]").getByRole("button", named(true));
  if ((await folded.count()) === 0 || (await within.getByRole("button", named(false)).count()) > 0)
    return;
  await within.locator("stamina-panel #more").click();
}

/** Presses the button of an action in the panel in `within`, whether or not it is folded. */
export async function pressAction(within, name) {
  await within.locator("stamina-panel .main").waitFor();
  await unfoldFor(within, name);
  await within.locator("stamina-panel").getByRole("button", { name, exact: true }).click();
}
