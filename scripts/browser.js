// Drives the built app in the system's Chromium, for its tests, its benchmark and its screenshots.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

/** @type {string} */
export const COMMAND = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));

/**
 * @param {string[]} names
 * @returns {string | undefined} The first program on the PATH with one of the names.
 */
export function onPath(...names) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
}

/** @type {string | undefined} */
export const BROWSER = [process.env.CHROMIUM, onPath("chromium", "chromium-browser", "google-chrome")].find(
  (path) => path && existsSync(path),
);

/** @type {string} */
export const NO_BROWSER = "no Chromium was found. Put chromium on the PATH, or set CHROMIUM to a browser's path.";

/** @type {import("playwright-core").BrowserContextOptions} */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** @type {import("playwright-core").BrowserContextOptions} */
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  if (!BROWSER) throw new Error(`This needs a browser, and ${NO_BROWSER}`);
  return chromium.launch({ executablePath: BROWSER, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Runs `disembark serve` on a free port.
 * @param {string} command
 * @returns {Promise<{url: string, stop: () => void}>}
 */
export async function serve(command = COMMAND) {
  const server = spawn(process.execPath, [command, "serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  const [said] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  const url = /http\S+/.exec(String(said))?.[0];
  if (!url) throw new Error("disembark serve did not start. Run: npm run build");
  return { url, stop: () => server.kill() };
}

/**
 * A link's fragment in the first format, made apart from the app. It has few trials, unless more are asked for.
 * @param {string} text
 * @returns {string}
 */
export function linkTo(text, trials = "200", seed = "") {
  return `#${new URLSearchParams({ v: "1", trials, seed, s: deflateSync(text).toString("base64url") })}`;
}

/**
 * Waits for the full answer to the scenario as it now stands, and gives the figures of each play.
 * @param {Page} page
 * @returns {Promise<string[]>}
 */
export async function fullAnswer(page) {
  const figures = await page.waitForFunction(() => {
    const plays = [...document.querySelectorAll(".odds[data-state=final] .plays > button")];
    return plays.length > 0 && plays.map((play) => play.textContent);
  });
  return figures.jsonValue();
}

/**
 * The middle of a piece on the table, in pixels.
 * @param {Page} page
 * @param {string} name
 * @returns {Promise<{x: number, y: number}>}
 */
export async function middleOf(page, name) {
  const box = await page.locator(".table").getByRole("button", { name, exact: true }).boundingBox();
  if (!box) throw new Error(`${name} is not on the table.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
