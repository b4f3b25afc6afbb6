// Takes a picture of every screen, on each device and in both themes, into target/pictures.
// Arguments such as `phone-dark` choose among those.

import { fileURLToPath } from "node:url";
import { DESKTOP, launch, PHONE, PHONE_ON_ITS_SIDE } from "./support/browser.js";
import { startHost } from "./support/host.js";
import { Person } from "./support/person.js";
import { tour } from "./support/screens.js";

const FOLDER = fileURLToPath(new URL("../../../target/pictures", import.meta.url));
const DEVICES = {
  desktop: DESKTOP,
  phone: { ...PHONE, deviceScaleFactor: 2 },
  side: PHONE_ON_ITS_SIDE,
};

const wanted = process.argv.slice(2);
const [browser, host] = await Promise.all([launch(), startHost()]);
try {
  for (const [name, device] of Object.entries(DEVICES)) {
    for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
      const set = `${name}-${colorScheme}`;
      if (wanted.length > 0 && !wanted.includes(set)) continue;
      const page = await browser.newPage({ ...device, colorScheme, reducedMotion: "reduce" });
      await tour(new Person(page, host.url, "hasTouch" in device), async (screen) => {
        const style = ".button:focus-visible { outline: none }";
        await page.screenshot({ path: `${FOLDER}/${set}/${screen}.png`, style });
      });
      await page.close();
    }
  }
} finally {
  await browser.close();
  host.stop();
}
