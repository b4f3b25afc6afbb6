// Firefox and WebKit as Debian builds them, which Playwright cannot drive. Both take WebDriver's
// commands: Firefox over its own protocol, Marionette, and WebKit over HTTP.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE = 180_000;
/** The key under which WebDriver names an element. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} go
 * @property {(script: string) => Promise<any>} run The body of a function, which may give a promise.
 * @property {(selector: string) => Promise<unknown>} click
 * @property {() => Promise<string>} picture A PNG, in base 64.
 */

/**
 * Tries until `attempt` gives something that is true.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} attempt
 */
export async function until(what, attempt) {
  let cause;
  for (const end = Date.now() + PATIENCE; Date.now() < end; await pause(100)) {
    try {
      const found = await attempt();
      if (found) return found;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Waited in vain for ${what}`, { cause });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Runs a program with an empty home folder, and ends it and its children with the test.
 * @param {import("node:test").TestContext} test
 * @param {(home: string) => string[]} command
 */
async function start(test, command) {
  const HOME = mkdtempSync(join(tmpdir(), "ninefold-"));
  const [program, ...flags] = command(HOME);
  const env = { PATH: process.env.PATH, HOME, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const child = spawn(program, flags, { env, detached: true, stdio: "ignore" });
  await once(child, "spawn");
  const exit = once(child, "exit");
  test.after(async () => {
    process.kill(-Number(child.pid));
    await exit;
    rmSync(HOME, { recursive: true, force: true, maxRetries: 10 });
  });
}

/** @type {(test: import("node:test").TestContext) => Promise<Driver>} */
export async function firefox(test) {
  const port = await freePort();
  await start(test, (home) => {
    // With no DNS it reaches nothing but the test's host.
    const settings = Object.entries({ "marionette.port": port, "network.dns.disabled": true });
    const lines = settings.map(([name, value]) => `user_pref("${name}", ${value});`);
    writeFileSync(join(home, "user.js"), lines.join("\n"));
    return [process.env.FIREFOX ?? "firefox-esr", "--headless", "--marionette", "--profile", home];
  });
  const socket = await until("Firefox", async () => {
    const socket = connect(port, "127.0.0.1");
    return once(socket, "connect").then(() => socket);
  });
  const chunks = socket[Symbol.asyncIterator]();
  // A message is its length, a colon, and JSON. Only one is on its way at a time.
  const receive = async () => {
    for (let bytes = Buffer.alloc(0); ; ) {
      bytes = Buffer.concat([bytes, (await chunks.next()).value]);
      const body = bytes.subarray(bytes.indexOf(":") + 1);
      if (body.length === Number.parseInt(String(bytes), 10)) return JSON.parse(String(body));
    }
  };
  const send = async (/** @type {string} */ name, parameters = {}) => {
    const text = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(error.message);
    return result?.value;
  };
  await receive();
  await send("NewSession");
  return {
    go: (url) => send("Navigate", { url }),
    run: (script) => send("ExecuteScript", { script, args: [], sandbox: null }),
    async click(value) {
      const element = await send("FindElement", { using: "css selector", value });
      return send("ElementClick", { id: element[ELEMENT] });
    },
    picture: () => send("TakeScreenshot", { full: false }),
  };
}

/** @type {(test: import("node:test").TestContext) => Promise<Driver>} */
export async function webkit(test) {
  const port = await freePort();
  await start(test, () => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`]);
  /** @type {(path: string, body?: object) => Promise<any>} */
  const send = async (path, body) => {
    const request = body ? { method: "POST", body: JSON.stringify(body) } : {};
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await until("WebKit", () => send("status"));
  const session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
  return {
    go: (url) => send(`${session}/url`, { url }),
    run: (script) => send(`${session}/execute/sync`, { script, args: [] }),
    async click(value) {
      const element = await send(`${session}/element`, { using: "css selector", value });
      return send(`${session}/element/${element[ELEMENT]}/click`, {});
    },
    picture: () => send(`${session}/screenshot`),
  };
}
