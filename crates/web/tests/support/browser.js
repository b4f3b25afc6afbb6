// Chromium, and the devices that it plays.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const TOUCH = { hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1040, height: 740 } };
export const PHONE = { viewport: { width: 360, height: 640 }, ...TOUCH };
export const PHONE_ON_ITS_SIDE = { viewport: { width: 640, height: 360 }, ...TOUCH };

/** A name that leads to this computer, but is no secure context. */
export const CLASSROOM = "classroom.local";

/** Starts the browser that `CHROMIUM` names, or else the first on the `PATH`. */
export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  args.push("--no-proxy-server", `--host-resolver-rules=MAP ${CLASSROOM} 127.0.0.1`);
  return chromium.launch({ executablePath, args });
}
