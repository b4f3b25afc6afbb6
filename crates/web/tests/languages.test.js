// The page in other languages than English.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP } from "./support/browser.js";
import { prepare } from "./support/visit.js";

test("the page follows the browser, fetches only that language, and keeps a choice", async (t) => {
  const { person, context } = await prepare(t, { ...DESKTOP, locale: "pt-BR" });
  /** @type {string[]} */
  const fetched = [];
  context.on("request", (request) => fetched.push(...(request.url().match(/[\w-]+\.ftl/) ?? [])));
  await person.open("#lessons");
  await person.page.locator('html[lang="pt"]').waitFor();
  assert.equal(await person.page.title(), "Lições · Ninefold");
  assert.deepEqual(fetched, ["pt.ftl"]);

  await person.tool("language");
  await person.press("language/zh-CN");
  await person.page.locator('html[lang="zh-CN"]').waitFor();
  await person.reload();
  await person.page.locator('html[lang="zh-CN"]').waitFor();
  assert.equal(await person.page.title(), "课程 · Ninefold");
});

test("a page that cannot start says why in the browser's language", async (t) => {
  const { person, host, context } = await prepare(t, { ...DESKTOP, locale: "de-AT" });
  context.removeAllListeners("console");
  host.files.delete("has-server.json");
  await person.page.goto(host.url);
  await person.sees(person.notice, /nicht starten: has-server\.json fehlt.*Neu laden/);
});
