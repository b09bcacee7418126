// Reads the window that weighs a fight.

const ENDS = { "under 5": 0, "over 95": 100 };

export function scalesOf({ page, run }) {
  const window = page.locator("#stamina-engine-weigh");
  return {
    /** Starts a combat of the actors with these keys. */
    fight: (...keys) =>
      run(({ world, uuids }, names) => world.startCombat(names.map((key) => uuids[key])), keys),
    /** The finished answer. `wins` has each row's wins in 100, by its label. */
    async read() {
      await run(() => {});
      await window.locator(".stamina-weighing[aria-busy=false]").waitFor();
      const rows = await window
        .locator("tbody tr")
        .evaluateAll((all) => all.map(({ cells }) => [0, 2].map((at) => cells[at].textContent)));
      const [headline] = await window.getByRole("status").allInnerTexts();
      const wins = rows.map(([label, times]) => [label, ENDS[times] ?? Number(times)]);
      const text = (await window.innerText()).replaceAll("\u00a0", " ");
      return { headline, wins: Object.fromEntries(wins), text };
    },
  };
}
