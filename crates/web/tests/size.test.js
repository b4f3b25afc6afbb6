// What a first visit downloads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.js";
import { ultimate } from "./support/games.js";
import { prepare } from "./support/visit.js";

const BUDGET = 800_000;

// The host lets the browser cache nothing, so a file that is fetched twice counts twice.
for (const locale of ["en-GB", "ru"]) {
  test(`at most 800 KB gzipped come before the first move, in ${locale}`, async (t) => {
    const { person, host } = await prepare(t, { ...PHONE, locale, serviceWorkers: "allow" });
    await person.open();
    await person.page.waitForFunction(() => navigator.serviceWorker.controller);
    await person.open(ultimate([], "rules=original&oplayer=easy"));
    await person.status.waitFor();
    await person.page.waitForLoadState("networkidle");
    const total = host.sent().reduce((sum, { size }) => sum + size, 0);
    t.diagnostic(`${total} bytes`);
    assert.ok(total <= BUDGET, `${total} bytes: ${JSON.stringify(host.sent())}`);
  });
}
