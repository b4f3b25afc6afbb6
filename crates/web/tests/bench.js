// Measures the site's size, how soon many games are listed, and how soon the page answers while
// `max` thinks.

import { gzipSync } from "node:zlib";
import { launch, PHONE } from "./support/browser.js";
import { MOVES, ultimate } from "./support/games.js";
import { startHost } from "./support/host.js";
import { Person } from "./support/person.js";

const ROUNDS = 20;
const RELOADS = 5;

/**
 * Runs in the page. Makes a move, and presses each button once `max` has thought for a while.
 * Returns the milliseconds until the frame that shows the result has been drawn.
 * @param {number} rounds
 */
async function respond(rounds) {
  const pause = (/** @type {number} */ time) => new Promise((resolve) => setTimeout(resolve, time));
  const isThinking = () => document.querySelector(".thinking") !== null;
  const press = (/** @type {string} */ name) => {
    const button = document.querySelector(`[data-id="${name}"], [data-square="${name}"]`);
    /** @type {HTMLElement} */ (button).click();
  };
  const time = async (/** @type {string} */ name) => {
    await pause(200);
    if (!isThinking()) throw new Error("max is not thinking");
    const start = performance.now();
    press(name);
    do await new Promise(requestAnimationFrame);
    while (isThinking());
    await pause(0);
    return performance.now() - start;
  };
  const [undo, newGame] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let round = 0; round < rounds; round++) {
    press("04");
    newGame.push(await time("new-game"));
    press("back-to-game");
    undo.push(await time("undo"));
  }
  return { undo, newGame };
}

/**
 * Stores finished games as release 1.1 did, and reloads their list. Reports the processor time of
 * the page's main thread, which other programs on the machine hardly change.
 * @param {Person} person
 * @param {number} count
 */
async function list({ page, url }, count) {
  const tags = 'Ninefold "1",Game "ultimate",Rules "standard",XPlayer "hard",O "Ada"'.split(",");
  const text = `${tags.map((tag) => `[${tag}]\n`).join("")}\n${MOVES.join(" ")}\n`;
  const names = Array.from({ length: count }, (_, index) => `games/1/${1.79e12 + index}-1.txt`);
  page.setDefaultTimeout(0);
  await page.goto(`${url}manifest.json`);
  await page.evaluate(
    ({ names, text }) => names.map((name) => localStorage.setItem(`ninefold/${name}`, text)),
    { names, text },
  );
  const session = await page.context().newCDPSession(page);
  const time = async (/** @type {() => Promise<unknown>} */ load) => {
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    await load();
    await page.waitForFunction(() => document.querySelector(".entry"), null, { polling: 100 });
    const { metrics } = await session.send("Performance.getMetrics");
    await session.send("Performance.disable");
    return 1000 * Number(metrics.find(({ name }) => name === "TaskDuration")?.value);
  };
  const first = await time(() => page.goto(`${url}#games`));
  console.log(`Taking over ${count} games: ${first.toFixed(0)} ms`);
  await page.waitForFunction(() => localStorage.length < 10);
  const times = [];
  for (let round = 0; round < RELOADS; round++) times.push(await time(() => page.reload()));
  report(`Starting and listing ${count} games`, times);
  await page.close();
}

/**
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b).map((time) => time.toFixed(0));
  console.log(`${name}: median ${sorted[times.length >> 1]} ms, longest ${sorted.at(-1)} ms`);
}

const [browser, host] = await Promise.all([launch(), startHost()]);
try {
  let total = 0;
  for (const [name, bytes] of host.files) {
    if (name.endsWith(".png") || name.startsWith("openings/")) continue;
    const { length } = gzipSync(bytes);
    total += length;
    console.log(`${String(length).padStart(9)}  ${name}`);
  }
  console.log(`${String(total).padStart(9)}  bytes gzipped, pictures and openings aside\n`);

  for (const count of [1, 5000])
    await list(new Person(await browser.newPage(PHONE), host.url), count);

  for (const serviceWorkers of /** @type {const} */ (["block", "allow"])) {
    const page = await browser.newPage({ ...PHONE, serviceWorkers });
    const person = new Person(page, host.url, true);
    await person.open(ultimate(["44", "40"], "rules=codingame&oplayer=max"));
    if (serviceWorkers === "allow") {
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await person.reload();
    }
    const { undo, newGame } = await page.evaluate(respond, ROUNDS);
    const visit = serviceWorkers === "block" ? "first visit" : "later visit";
    report(`Undo, ${visit}`, undo);
    report(`New game, ${visit}`, newGame);
    await page.close();
  }
} finally {
  await browser.close();
  host.stop();
}
