// Retakes the pictures of the app in docs/, from the built app.
import { fileURLToPath } from "node:url";
import { DESKTOP, fullAnswer, launch, PHONE, serve } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const PATIENCE_MS = 900_000;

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
  const takeOnce = async (selector) => {
    await page.locator(selector).first().waitFor();
    await page.locator(".stage").evaluate((stage) => stage.scrollIntoView());
    screens.push(await page.screenshot());
  };
  await press(page, "Find the best play");
  await takeOnce(".found[data-state=final]");
  await press(page, "Back to the set-up");
  await press(page, "Danger map");
  await page.locator(".shading").waitFor();
  await press(page, "Show the whole table");
  await page.evaluate(() => scrollTo(0, 0));
  screens.push(await page.screenshot());
  await press(page, /^Drive up first/);
  await press(page, "Step through a trial");
  await press(page, "Next step");
  await takeOnce(".stepper h2:has-text('enemy')");
  return screens;
}

const [server, browser] = await Promise.all([serve(), launch()]);
try {
  const opened = async (device) => {
    const page = await browser.newPage({ ...device, deviceScaleFactor: 1.5, serviceWorkers: "block" });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(server.url);
    await fullAnswer(page);
    await page.locator(".forecast").waitFor();
    return page;
  };
  const desktop = await opened(DESKTOP);
  await desktop.locator(".charts figure").first().waitFor();
  await desktop.screenshot({ path: inDocs("app.png") });

  const images = (await phoneScreens(await opened(PHONE))).map(
    (png) => `<img width=390 style="border-radius:18px" src="data:image/png;base64,${png.toString("base64")}">`,
  );
  const sheet = await browser.newPage({ viewport: { width: 1680, height: 892 }, deviceScaleFactor: 1.5 });
  await sheet.setContent(`<body style="display:flex;gap:24px;margin:24px;background:#303845">${images.join("")}`);
  await sheet.screenshot({ path: inDocs("app-phone.png") });
} finally {
  await browser.close();
  server.stop();
}
