// A real ninefold-server on loopback, and people who each reach it by a line that can be cut.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { CLASSROOM, DESKTOP, launch } from "./browser.js";
import { Person } from "./person.js";

const PROGRAM = fileURLToPath(new URL("../../../../target/debug/ninefold-server", import.meta.url));
/** What the browser logs of a cut line, a refusal, and headers that need a secure context. */
const EXPECTED = /WebSocket connection|Failed to load resource|Cross-Origin-Opener-Policy/;

const browser = await launch();
after(() => browser.close());

/** @param {string} data */
async function run(data) {
  const flags = ["--listen", "127.0.0.1:0", "--data", data, "--log", "error"];
  const child = spawn(PROGRAM, flags, { stdio: ["ignore", "pipe", "inherit"] });
  await once(child, "spawn");
  for await (const greeting of child.stdout) {
    return { child, port: Number(String(greeting).match(/:(\d+)\//)?.[1]) };
  }
  throw new Error("The server did not start.");
}

/**
 * Passes connections on to the server, except while it is cut.
 * @param {() => number} serverPort
 */
async function openLine(serverPort) {
  /** @type {Set<import("node:net").Socket>} */
  const sockets = new Set();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(serverPort(), "127.0.0.1");
    sockets.add(near);
    near.on("error", () => {}).on("close", () => far.destroy());
    far.on("error", () => {}).on("close", () => near.destroy());
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (relay.address());
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  return { port, cut, mend: () => (isCut = false), close: () => relay.close() };
}

/**
 * Starts a server for one test, which fails if any page throws or logs an error of its own.
 * @param {import("node:test").TestContext} test
 */
export async function startServer(test) {
  const data = mkdtempSync(join(tmpdir(), "ninefold-"));
  let server = await run(data);
  /** @type {string[]} */
  const faults = [];
  /** @type {(() => unknown)[]} */
  const closers = [];
  const kill = () => Promise.all([once(server.child, "exit"), server.child.kill("SIGKILL")]);
  test.after(async () => {
    for (const close of closers) await close();
    await kill();
    rmSync(data, { recursive: true });
    assert.deepEqual(faults, []);
  });

  return {
    /** Kills the server, and starts it again on the same data. */
    async restart() {
      await kill();
      server = await run(data);
    },

    /**
     * Posts to the API, as a program would.
     * @param {string} path
     * @param {object} body
     */
    async post(path, body, token = "") {
      const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
      const request = { method: "POST", headers, body: JSON.stringify(body) };
      const response = await fetch(`http://127.0.0.1:${server.port}/api/${path}`, request);
      assert.equal(response.status, 200);
      return response.json();
    },

    /**
     * Someone with a browser of their own, on plain HTTP unless `isSecure`.
     * @param {import("playwright-core").BrowserContextOptions} device
     */
    async visitor(device = DESKTOP, fragment = "", isSecure = false) {
      const line = await openLine(() => server.port);
      const context = await browser.newContext({ reducedMotion: "reduce", ...device });
      closers.push(() => context.close(), line.cut, line.close);
      context.setDefaultTimeout(60_000);
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (message) => {
        if (message.type() === "error" && !EXPECTED.test(message.text()))
          faults.push(message.text());
      });
      const url = `http://${isSecure ? "127.0.0.1" : CLASSROOM}:${line.port}/`;
      const person = new Person(await context.newPage(), url, device.hasTouch);
      await person.open(fragment);
      return Object.assign(person, { line, main: person.page.locator("main") });
    },
  };
}

/**
 * The fragment of the link that the screen or its dialog offers.
 * @param {Person} person
 */
export async function offeredLink(person) {
  return new URL(await person.control("link").last().inputValue()).hash;
}

/**
 * Types a name and presses Join.
 * @param {Person} person
 * @param {string} name
 */
export async function joinAs(person, name, button = "join") {
  await person.control("your-name").fill(name);
  await person.press(button);
}

/**
 * Makes a move once it is the person's turn.
 * @param {Person} person
 * @param {string} square
 */
export async function move(person, square) {
  await person.sees(person.status, "Your move");
  await person.play(square);
}

/** @param {Person} person */
export async function resign(person) {
  await person.press("resign");
  await person.dialog.waitFor();
  await person.press("resign");
}
