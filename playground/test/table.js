// Fixtures and page actions that the Table's tests share.

import { hardship } from "../src/party/actions.ts";
import { writeParty } from "../src/party/file.ts";
import { emptyParty } from "../src/party/model.ts";
import { join } from "../src/party/party.ts";
import { act } from "../src/party/play.ts";
import { SAMPLE_PROFILES } from "../src/party/sample.ts";
import { box, button } from "./site.js";
import "stamina-engine";

export const KEY = "stamina.party";
/** A phone 390 pixels wide, less what its browser's bars take. */
export const TOUCH = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const FIVE = ["Ilse", "Brannoc", "Wren", "Osk", "Tamsin"];

/** Five copies of the sample fighter: 71 hit points, 42 stamina under `pool`, and 15 feet lost. */
export function five(ruleset = "pool") {
  const [, profile] = SAMPLE_PROFILES;
  const add = (party, name) =>
    join(party, { ...profile, name, sheet: { ...profile.sheet, ruleset } });
  return { ...FIVE.reduce(add, emptyParty(ruleset)), log: [] };
}

/** The sample characters, each under another ruleset. */
export const MIXED_PROFILES = ["buffer", "pool", "marks"].map((ruleset, at) => ({
  ...SAMPLE_PROFILES[at],
  sheet: { ...SAMPLE_PROFILES[at].sheet, ruleset },
}));

/** One character under each ruleset as it is written, a little way into a hard day. */
export function mixedParty() {
  const [, brannoc, wren] = MIXED_PROFILES;
  const showing = (faces) => () => ({ faces, exact: true });
  let party = { ...MIXED_PROFILES.reduce((so, one) => join(so, one), emptyParty()), log: [] };
  party = act(party, 2, hardship(brannoc, false));
  party = act(party, 2, hardship(brannoc, false));
  party = act(party, 3, hardship(wren, true), showing([11, 4]));
  party = act(party, 3, { type: "damage", amount: 7 });
  return act(party, 1, { type: "cast", level: 3 }, showing([2, 5, 4]));
}

/** Closing a dialog goes back in the browser's history, which would abort a reload that overlapped. */
export async function reload(page) {
  await page.waitForFunction(
    () => (history.state?.dialogs ?? 0) === document.querySelectorAll("dialog[open]").length,
  );
  await page.reload();
}

export async function seat(page, party) {
  const text = typeof party === "string" ? party : writeParty(party);
  await page.evaluate((pair) => localStorage.setItem(...pair), [KEY, text]);
  await reload(page);
  await page.locator("main h1").waitFor();
}

export const saved = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
export const entries = async (page) => JSON.parse(await saved(page)).log;
export const dialog = (page) => page.locator("dialog[open]").last();
export const dock = (page) => page.getByRole("region", { name: "What the party does" });
export const log = (page) => page.getByRole("region", { name: "Log" });
export const names = (page) => page.locator("stamina-party strong").allInnerTexts();
export const rosterRow = (page, name) => dialog(page).getByRole("group", { name, exact: true });

const row = (page, name) =>
  page.locator("stamina-party .member").filter({ has: page.getByText(name, { exact: true }) });

/** Waits until one of a character's meters shows `value`, such as "23 of 26". */
export const reads = (page, name, value) =>
  row(page, name).locator(`[aria-valuetext^="${value}"]`).first().waitFor();

/** Waits until no dialog is open, and the history entry that stood for them is gone. */
export const dialogsClosed = (page) =>
  page.waitForFunction(() => !document.querySelector("dialog") && history.state === null);

export async function closeDialog(page) {
  await button(page, "Close").click();
  await dialogsClosed(page);
}

export async function openPanel(page, name) {
  await button(page, `Open the panel of ${name}`).click();
  return page.getByRole("dialog", { name, exact: true });
}

export async function fromMenu(page, item) {
  await button(page, "Menu").click();
  await dialog(page)
    .getByRole("button", { name: new RegExp(`^${item}`) })
    .click();
}

export async function hit(page, name, amount) {
  await button(page, `Hit or heal ${name}`).click();
  await box(page, "Amount").fill(amount);
  await button(page, "Take damage").click();
  await dialogsClosed(page);
}

export async function importFiles(page, ...contents) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), fromMenu(page, "Import")]);
  const file = (content) => ({
    name: "file.json",
    mimeType: "application/json",
    buffer: Buffer.from(content),
  });
  await chooser.setFiles(contents.map(file));
}

/**
 * Imitates a finger, and counts its taps. Each touch has its own timestamp, so taps are a second
 * apart and the halves of a double tap a tenth, however busy the machine is.
 */
export async function finger(page) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  async function touch(target, gaps) {
    await target.waitFor();
    const { x, y, width, height } = await target.boundingBox();
    const point = { x: x + width / 2, y: y + height / 2 };
    if (point.y > page.viewportSize().height) throw new Error(`${target} is off the screen`);
    for (const gap of gaps) {
      timestamp = Math.max(timestamp + gap, gap === 1 ? Date.now() / 1000 : 0);
      await session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [point],
        timestamp,
      });
      await session.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp,
      });
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      );
      hand.taps++;
    }
  }
  const hand = {
    taps: 0,
    tap: (target) => touch(target, [1]),
    doubleTap: (target) => touch(target, [1, 0.1]),
    /** Taps again after each of `gaps`, in seconds. */
    drum: (target, gaps) => touch(target, [1, ...gaps]),
  };
  return hand;
}
