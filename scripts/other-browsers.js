// Opens a link in Debian's Firefox and WebKit, compares the result with the command's, and presses Share.
// Needs: apt-get install firefox-esr webkit2gtk-driver xvfb xauth
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { inflateSync } from "node:zlib";
import puppeteer from "puppeteer-core";
import { COMMAND, linkTo, onPath, serve } from "./browser.js";

/**
 * @typedef {object} Driver
 * @property {string} version
 * @property {(url: string) => Promise<unknown>} open
 * @property {(script: () => unknown) => Promise<any>} run
 * @property {(xpath: string) => Promise<unknown>} click As a user does, so that the page may use the clipboard.
 * @property {() => Promise<unknown>} close
 */

const FILE = fileURLToPath(new URL("../src/web/opening.yaml", import.meta.url));
const [TRIALS, SEED] = ["2000", "7"];
const PATIENCE_MS = 180_000;

/**
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} look
 * @returns {Promise<T>}
 */
async function waitFor(what, look) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(250)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/**
 * @param {string} name
 * @returns {string}
 */
function program(name) {
  const path = onPath(name);
  if (!path) throw new Error(`${name} is not on the PATH.`);
  return path;
}

/** @returns {Promise<Driver>} */
async function driveFirefox() {
  // Playwright drives only its own build of Firefox.
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: program("firefox-esr"),
    timeout: PATIENCE_MS,
  });
  const page = await browser.newPage();
  return {
    version: (await browser.version()).replace(/.*\//, ""),
    open: (url) => page.goto(url, { timeout: PATIENCE_MS }),
    run: (script) => page.evaluate(script),
    click: (xpath) => page.click(`xpath/${xpath}`),
    close: () => browser.close(),
  };
}

/** @returns {Promise<Driver>} */
async function driveWebKit() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const line = ["--auto-servernum", program("WebKitWebDriver"), `--port=${port}`];
  const driver = spawn(program("xvfb-run"), line, { detached: true, stdio: "ignore" });
  process.on("exit", () => driver.exitCode ?? process.kill(-driver.pid));
  driver.unref();
  const ask = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message || value.error);
    return value;
  };
  await waitFor("WebKitWebDriver", () => ask("GET", "/status").catch(() => undefined));
  const { sessionId, capabilities } = await ask("POST", "/session", { capabilities: {} });
  const post = (path, body = {}) => ask("POST", `/session/${sessionId}${path}`, body);
  return {
    version: capabilities.browserVersion,
    open: (url) => post("/url", { url }),
    run: (script) => post("/execute/sync", { script: `return (${script})()`, args: [] }),
    click: async (value) =>
      post(`/element/${Object.values(await post("/element", { using: "xpath", value }))[0]}/click`),
    close: () => ask("DELETE", `/session/${sessionId}`),
  };
}

/** Runs in the page. Notes what it saves and what it copies, and lets both go ahead. */
function watch() {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    blob.text().then((saved) => Object.assign(globalThis, { saved }));
    return createObjectURL(blob);
  };
  // A file is not wanted, and its dialog would take the focus that the clipboard needs.
  HTMLAnchorElement.prototype.click = () => {};
  const write = navigator.clipboard.writeText.bind(navigator.clipboard);
  navigator.clipboard.writeText = (copied) => write(copied).then(() => void Object.assign(globalThis, { copied }));
}

/**
 * @param {Driver} browser
 * @param {string} home
 * @param {string} expected
 * @returns {Promise<Record<string, boolean>>}
 */
async function check({ open, run, click }, home, expected) {
  const text = readFileSync(FILE, "utf8");
  await open(home + linkTo(text, TRIALS, SEED));
  await waitFor("a full answer", () => run(() => document.querySelector(".odds")?.dataset.state === "final"));
  await run(watch);
  await click("//button[.='Share']");
  const { copied } = await waitFor("Share", () =>
    run(() => (globalThis.copied || document.querySelector("dialog")) && { copied: globalThis.copied }),
  );
  const packed = copied && new URLSearchParams(new URL(copied).hash.slice(1)).get("s");
  await run(() => [...document.querySelectorAll("nav button")].find((tab) => tab.textContent === "Verdict")?.click());
  await run(() =>
    [...document.querySelectorAll("button")].find((each) => each.textContent === "Result as JSON").click(),
  );
  return {
    "its result is the command's, byte for byte":
      (await waitFor("the result", () => run(() => globalThis.saved))) === expected,
    "Share copied a link to the scenario":
      Boolean(packed) && String(inflateSync(Buffer.from(packed, "base64url"))) === text,
    "its service worker took over": await waitFor("the service worker", () =>
      run(() => Boolean(navigator.serviceWorker.controller)),
    ),
  };
}

const BROWSERS = { firefox: driveFirefox, webkit: driveWebKit };
const expected = execFileSync(process.execPath, [COMMAND, "run", FILE, "--json", "--trials", TRIALS, "--seed", SEED], {
  encoding: "utf8",
});
const server = await serve();
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS)) {
  /** @type {Driver | undefined} */
  let browser;
  try {
    browser = await BROWSERS[name]();
    for (const [claim, holds] of Object.entries(await check(browser, server.url, expected))) {
      console.log(`${name} ${browser.version}: ${claim}: ${holds ? "yes" : "NO"}`);
      if (!holds) process.exitCode = 1;
    }
  } catch (error) {
    console.log(`${name}: ${error.message}`);
    process.exitCode = 1;
  } finally {
    await browser?.close();
  }
}
server.stop();
