// Every screen, in both themes and in the languages with the longest words: that nothing is cut
// off, and that axe-core finds no violation.
//
// With `--pictures` it also takes a picture of each, into target/pictures. Further arguments, such
// as `phone-de`, choose among the runs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import axe from "axe-core";
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE } from "./support/browser.js";
import { siteFiles } from "./support/host.js";
import { IN_VIEW, misfits, outOfView } from "./support/layout.js";
import { online, tour } from "./support/screens.js";
import { startServer } from "./support/server.js";
import { prepare } from "./support/visit.js";

const PICTURES = fileURLToPath(new URL("../../../target/pictures", import.meta.url));
const { values: flags, positionals: chosen } = parseArgs({
  options: { pictures: { type: "boolean" } },
  allowPositionals: true,
});

const languages = ["en", ...["de", "ru"].filter((tag) => siteFiles().has(`locales/${tag}.ftl`))];
const runs = [
  ...languages.map((locale) => ({ name: `desktop-${locale}`, ...DESKTOP, locale })),
  ...languages.map((locale) => ({
    name: `phone-${locale}`,
    ...PHONE,
    deviceScaleFactor: 2,
    locale,
  })),
  { name: "side-en", ...PHONE_ON_ITS_SIDE, locale: "en" },
];

/**
 * @param {import("playwright-core").Page} page
 * @param {axe.RunOptions} options
 */
async function violations(page, options) {
  if (!(await page.evaluate("window.axe !== undefined"))) await page.evaluate(axe.source);
  const run = `axe.run(${JSON.stringify({ resultTypes: ["violations"], ...options })})`;
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate(run);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

/**
 * Goes on a tour, and fails with every fault of its screens.
 * @param {import("playwright-core").Page} page
 * @param {{ name: string, locale: string }} run
 * @param {(look: (screen: string) => Promise<void>) => Promise<void>} go
 */
async function check(page, { name, locale }, go) {
  /** @type {Set<string>} */
  const faults = new Set();
  /** @type {Map<number, string>} */
  const places = new Map();
  await go(async (screen) => {
    for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
      await page.emulateMedia({ colorScheme });
      await page.locator(`html[data-theme="${colorScheme}"][lang="${locale}"]`).waitFor();
      await page.evaluate(() => document.fonts.ready);
      if (flags.pictures) {
        const style = ".button:focus-visible { outline: none }";
        await page.screenshot({ path: `${PICTURES}/${name}-${colorScheme}/${screen}.png`, style });
      }
      const found = [await page.evaluate(outOfView, IN_VIEW), await page.evaluate(misfits)];
      // A theme changes only colours, and a language none.
      const isFirst = colorScheme === "light";
      if (locale === "en") {
        found.push(await violations(page, isFirst ? {} : { runOnly: ["color-contrast"] }));
      }
      for (const fault of found.flat()) faults.add(`${screen}: ${fault}`);
    }
    // The board has one place in a game, and one in the modes that have a heading.
    for (const board of await page.locator(".live").all()) {
      const kind = await page.locator(".panel .heading").count();
      const place = JSON.stringify(await board.boundingBox());
      if (place !== (places.get(kind) ?? place)) faults.add(`${screen}: the board has shifted`);
      places.set(kind, place);
    }
  });
  assert.deepEqual([...faults], []);
}

for (const run of runs.filter(({ name }) => chosen.length === 0 || chosen.includes(name))) {
  const { name, ...device } = run;

  test(`every screen fits and is accessible: ${name}`, async (t) => {
    const { person } = await prepare(t, device);
    await check(person.page, run, (look) => tour(person, look));
  });

  test(`every online screen fits and is accessible: ${name}`, async (t) => {
    const server = await startServer(t);
    const person = await server.visitor(device);
    await check(person.page, run, (look) => online(person, look, server.post));
  });
}
