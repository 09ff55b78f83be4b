import { readFileSync } from "node:fs";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { parse } from "yaml";
import { BROWSER, launch, NO_BROWSER, serve } from "../../../scripts/browser.js";
import { questionIn } from "../document/link.ts";

/** Only a hang takes this long, even on a busy machine. */
export const PATIENCE_MS: number = 45_000;

/** With REQUIRE_BROWSER set, as it is in CI, the tests fail for want of a browser. */
export const isSkipped: boolean = !BROWSER && !process.env.REQUIRE_BROWSER;

if (isSkipped) process.stderr.write(`Skipped the browser app's tests: ${NO_BROWSER}\n`);

/** It needs no datasheets, which take longer to load than most tests do to run. */
export const BOARD: string = readFileSync(new URL("board.yaml", import.meta.url), "utf8");

/** Opens the app, or an address relative to it, in a browser with nothing remembered. */
export type Visit = (device: BrowserContextOptions, address?: string) => Promise<Page>;

/** Every visit fails its test if the page throws, logs an error, or asks anything of another origin. */
export function useApp(): Visit {
  let server: Awaited<ReturnType<typeof serve>> | undefined;
  let browser: Browser | undefined;
  beforeAll(async () => {
    server = await serve();
    browser = await launch();
  });
  afterAll(async () => {
    await browser?.close();
    server?.stop();
  });
  return async (device, address = "") => {
    const url = new URL(address, server?.url);
    const context = await (browser as Browser).newContext({ serviceWorkers: "block", ...device });
    const faults: string[] = [];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => new URL(request.url()).origin !== url.origin && faults.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(url.href);
    return page;
  };
}

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export async function yamlOf(page: Page): Promise<string> {
  await button(page.getByRole("navigation"), "YAML").click();
  return page.getByLabel("Scenario as YAML").inputValue();
}

/** The file that a click downloads. */
export async function downloaded(page: Page, control: Locator): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path());
}

/** Playwright's touchscreen can only tap. */
export async function swipe(page: Page, from: { x: number; y: number }, dx: number, dy: number): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (const part of [0.5, 1]) {
    const touchPoints = [{ x: from.x + dx * part, y: from.y + dy * part }];
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

type Parsed = ReturnType<typeof parse>;

/** The scenario that the address holds, once `isReady` says that an edit has reached it. */
export async function addressed(page: Page, isReady: (data: Parsed) => unknown): Promise<Parsed> {
  const read = async (): Promise<Parsed> => parse((await questionIn(new URL(page.url()).hash))?.text ?? "{}");
  await expect.poll(async () => Boolean(isReady(await read())), { timeout: PATIENCE_MS }).toBe(true);
  return read();
}

export function card(page: Page, name: string): Locator {
  return page.getByRole("region", { name, exact: true });
}

/** Types in a dialog's search, and picks a line. */
export async function pick(page: Page, typed: string, name: string | RegExp): Promise<void> {
  await page.locator("dialog .options button").first().waitFor();
  await page.getByRole("searchbox").fill(typed);
  await button(page.getByRole("dialog"), name).click();
}

/** Takes a tool from one of the drawers under the table. */
export async function takeTool(page: Page, drawer: string, name: string): Promise<void> {
  await button(page.getByRole("toolbar", { name: "Table" }), drawer).click();
  await button(page.locator(".drawer"), name).click();
}

/** Clicks a point of the table, in inches, once it can be changed. */
export async function clickAt(page: Page, x: number, y: number): Promise<void> {
  const spot = await page.locator(".table[data-live=true]").evaluate(
    (table: SVGSVGElement, [x, y]) => {
      const { x: left, y: top } = new DOMPoint(x, -y).matrixTransform(table.getScreenCTM() as DOMMatrix);
      return [left, top];
    },
    [x, y],
  );
  await page.mouse.click(spot[0], spot[1]);
}
