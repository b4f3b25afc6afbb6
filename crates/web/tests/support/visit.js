// What every test begins with: a host, and a person with a browser of their own.

import assert from "node:assert/strict";
import { after } from "node:test";
import { DESKTOP, launch } from "./browser.js";
import { startHost } from "./host.js";
import { Person } from "./person.js";

const browser = await launch();
after(() => browser.close());

/**
 * A new tab that is not at the page yet. The test fails if any tab of its browser throws, logs an
 * error or asks another site for anything.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function prepare(test, options = DESKTOP) {
  const host = await startHost();
  const context = await browser.newContext({
    serviceWorkers: "block",
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(180_000);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(host.url) && !url.startsWith("blob:")) faults.push(`asked for ${url}`);
  });
  test.after(async () => {
    await context.close();
    host.stop();
    assert.deepEqual(faults, []);
  });
  const newTab = async () => new Person(await context.newPage(), host.url, options.hasTouch);
  return { person: await newTab(), newTab, context, host, faults };
}

/**
 * The same, at the page.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function visit(test, options = DESKTOP, fragment = "") {
  const { person } = await prepare(test, options);
  await person.open(fragment);
  return person;
}
