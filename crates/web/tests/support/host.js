// A plain static host on loopback, which sends none of the headers that the page would like.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const SITE = fileURLToPath(new URL("../../../../target/site", import.meta.url));
/** The site lies in a subfolder, and nothing else is served. */
const FOLDER = "/games/nine/";
const TYPES = new Map([
  [".html", "text/html"],
  [".css", "text/css"],
  [".js", "text/javascript"],
  [".json", "application/json"],
  [".wasm", "application/wasm"],
]);

/** The files that `cargo xtask site` has built, by name. */
export function siteFiles() {
  const names = readdirSync(SITE, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(SITE, name)).isFile());
  return new Map(files.map((name) => [name.replaceAll("\\", "/"), readFileSync(join(SITE, name))]));
}

/** How many of them the service worker keeps unasked: all but itself and the tables of openings. */
export const KEPT_FILES = [...siteFiles().keys()].filter(
  (name) => !/^(service-worker|openings\/)/.test(name),
).length;

/** The page's WebAssembly, which only an optimised site has packed. */
export const PAGE_CODE = readdirSync(SITE).find((name) => name.startsWith("ninefold_bg")) ?? "";

/** Serves `files`, which a test may change. `sent()` lists each answer's name and gzipped size. */
export async function startHost() {
  const files = siteFiles();
  /** @type {[string, Buffer][]} */
  const answers = [];
  const server = createServer(({ url = "" }, response) => {
    // A browser asks for it by itself when a test opens a file that is no page.
    if (url === "/favicon.ico") return response.writeHead(204).end();
    const name = url.replace(/\?.*/, "").replace(/\/$/, "/index.html").replace(FOLDER, "");
    const type = TYPES.get(extname(name)) ?? "application/octet-stream";
    answers.push([name, files.get(name) ?? Buffer.alloc(0)]);
    response.writeHead(files.has(name) ? 200 : 404, { "Content-Type": type }).end(files.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => server.close().closeAllConnections();
  const sent = () => answers.map(([name, bytes]) => ({ name, size: gzipSync(bytes).length }));
  return { url: `http://127.0.0.1:${port}${FOLDER}`, files, sent, stop };
}
