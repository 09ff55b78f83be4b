import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BROWSER, launch, NO_BROWSER, PHONE } from "../../../scripts/browser.js";
import { pageFile } from "../../cli/report-files.ts";
import { PAGE, reportOf } from "../contents.ts";
import { runOf } from "../testing/run.ts";
import { AWKWARD, awkward } from "../testing/scenarios.ts";

const isSkipped = !BROWSER && !process.env.REQUIRE_BROWSER;
if (isSkipped) process.stderr.write(`Skipped the report's browser tests: ${NO_BROWSER}\n`);

describe.skipIf(isSkipped)("the report in a browser", () => {
  let browser: Browser;
  let file: string;
  beforeAll(async () => {
    browser = await launch();
    file = pageFile(reportOf(await runOf(awkward), PAGE));
  });
  afterAll(() => browser?.close());

  /** Fails the test if the page logs anything, throws, opens a dialog or fetches. */
  async function open(device) {
    const page = await browser.newPage({ ...device, offline: true });
    const faults = [];
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => request.url().startsWith("data:") || faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.setContent(file);
    return page;
  }

  test("draws every chart within a phone's width, with tooltips that show names as text", async () => {
    const page = await open(PHONE);
    await page.locator(".chart").last().locator(".vega-embed").waitFor();
    expect(await page.locator(".chart .vega-embed").count()).toBe(await page.locator(".chart").count());
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await page.locator("#charge .mark-rect.role-mark path").first().hover({ force: true });
    expect(await page.locator("#vg-tooltip-element h2").textContent()).toContain(AWKWARD);
  });

  test("redraws when the device turns dark", async () => {
    const page = await open({ colorScheme: "light" });
    const barsIn = (colour) => page.locator(`#charge .vega-embed path[fill="${colour}"]`);
    await barsIn("#0072b2").first().waitFor();
    await page.emulateMedia({ colorScheme: "dark" });
    await barsIn("#56b4e9").first().waitFor();
    expect(await barsIn("#0072b2").count()).toBe(0);
  });

  test("still shows bars and maps without scripts", async () => {
    const page = await open({ ...PHONE, javaScriptEnabled: false });
    expect(await page.locator("#casualties .track i").first().isVisible()).toBe(true);
    expect(await page.locator("#play-1-typical path.painted", { hasText: "Trooper" }).first().isVisible()).toBe(true);
  });
});
