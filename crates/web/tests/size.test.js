// What a first visit downloads, and what the opening explorer does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PHONE } from "./support/browser.js";
import { siteFiles } from "./support/host.js";
import { prepare } from "./support/visit.js";

const BUDGET = 800_000;

// Russian has the largest catalogue.
// The host lets the browser cache nothing, so a file that is fetched twice counts twice.
for (const locale of ["en", "ru"]) {
  test(`at most 800 KB gzipped come before the first move, in ${locale}`, async (t) => {
    const { person, host } = await prepare(t, { ...PHONE, locale, serviceWorkers: "allow" });
    await person.open();
    await person.page.waitForFunction(() => navigator.serviceWorker.controller);
    await person.press("play-the-computer");
    await person.status.waitFor();
    await person.page.waitForLoadState("networkidle");
    const total = host.sent().reduce((sum, { size }) => sum + size, 0);
    assert.equal(await person.page.locator("html").getAttribute("lang"), locale);
    t.diagnostic(`${total} bytes`);
    assert.ok(total <= BUDGET, `${total} bytes: ${JSON.stringify(host.sent())}`);
  });
}

test("a table of openings is at most 150 KB gzipped", () => {
  const tables = [...siteFiles()].filter(([name]) => name.startsWith("openings/"));
  assert.equal(tables.length, 2);
  for (const [name, bytes] of tables) assert.ok(gzipSync(bytes).length <= 150_000, name);
});
