// Retakes the pictures of the app in docs/, from the built app.
import { fileURLToPath } from "node:url";
import { DESKTOP, fullAnswer, launch, PHONE, serve } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const ARMY = `Road trip (630 points)
Space Marines

Intercessor Squad (80 points)
Bladeguard Veteran Squad (80 points)
Terminator Squad (170 points)
  • 1x Terminator Sergeant
  • 4x Terminator
Impulsor (80 points)
Land Raider (220 points)`;

/**
 * @param {string} name
 * @returns {string}
 */
function inDocs(name) {
  return fileURLToPath(new URL(`../docs/${name}`, import.meta.url));
}

/**
 * @param {Page} page
 * @param {string | RegExp} name
 * @returns {Promise<void>}
 */
function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/**
 * @param {Page} page
 * @returns {Promise<Buffer[]>}
 */
async function phoneScreens(page) {
  const screens = [await page.screenshot()];
  await press(page, /^Wrecked first/);
  await press(page, "Step through a trial");
  await page.getByText("hazard").first().waitFor();
  screens.push(await page.screenshot());
  await press(page, "Ride");
  await press(page, "Paste army list");
  await page.getByLabel("Army list", { exact: true }).fill(ARMY);
  await page.getByText("pick a ride.").waitFor();
  return [...screens, await page.screenshot()];
}

const [server, browser] = await Promise.all([serve(), launch()]);
try {
  const [desktop, phone] = await Promise.all(
    [DESKTOP, PHONE].map(async (device) => {
      const page = await browser.newPage({ ...device, deviceScaleFactor: 1.5 });
      await page.goto(server.url);
      await fullAnswer(page);
      await page.locator(".forecast").waitFor();
      return page;
    }),
  );
  await desktop.locator("figure[data-state=final]").first().waitFor();
  await desktop.screenshot({ path: inDocs("app.png") });

  const images = (await phoneScreens(phone)).map(
    (png) => `<img width=390 style="border-radius:18px" src="data:image/png;base64,${png.toString("base64")}">`,
  );
  const sheet = await browser.newPage({ viewport: { width: 1266, height: 892 }, deviceScaleFactor: 1.5 });
  await sheet.setContent(`<body style="display:flex;gap:24px;margin:24px;background:#303845">${images.join("")}`);
  await sheet.screenshot({ path: inDocs("app-phone.png") });
} finally {
  await browser.close();
  server.stop();
}
