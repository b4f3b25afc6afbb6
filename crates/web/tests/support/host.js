// A plain static host on loopback, which sends none of the headers that the page would like.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const SITE = fileURLToPath(new URL("../../../../target/site", import.meta.url));
/** The site lies in a subfolder, and nothing else is served. */
const FOLDER = "/games/nine/";
const TYPES = new Map([
  [".html", "text/html"],
  [".css", "text/css"],
  [".js", "text/javascript"],
  [".wasm", "application/wasm"],
]);

/** The files that `cargo xtask site` has built, by name. */
export function siteFiles() {
  const names = readdirSync(SITE, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(SITE, name)).isFile());
  return new Map(files.map((name) => [name.replaceAll("\\", "/"), readFileSync(join(SITE, name))]));
}

/** Serves `files`, which a test may change. */
export async function startHost() {
  const files = siteFiles();
  const server = createServer(({ url = "" }, response) => {
    const name = url.replace(/\?.*/, "").replace(/\/$/, "/index.html").replace(FOLDER, "");
    const type = TYPES.get(extname(name)) ?? "application/octet-stream";
    response.writeHead(files.has(name) ? 200 : 404, { "Content-Type": type }).end(files.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}${FOLDER}`, files, stop };
}
