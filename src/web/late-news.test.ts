import type { Page, Worker } from "playwright-core";
import { describe, expect, test } from "vitest";
import { DESKTOP, fullAnswer, linkTo, PHONE } from "../../scripts/browser.js";
import { BOARD, button, isSkipped, pick, useApp } from "./testing/app.ts";

/** Loads the page again with no worker, and so no answer, until the function that it gives is called. */
async function reloadUnanswered(page: Page): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route(/analyst\.worker/, (route) => released.then(() => route.continue()));
  await page.reload();
  return release;
}

/** Runs in the page. News comes by a port of its own. */
function markFirstNews(): void {
  const { start } = MessagePort.prototype;
  MessagePort.prototype.start = function (this: MessagePort): void {
    this.addEventListener("message", () => document.documentElement.toggleAttribute("data-heard", true));
    start.call(this);
  };
}

function analystOf(page: Page): Worker {
  return page.workers().find((worker) => worker.url().includes("analyst.worker")) as Worker;
}

describe.skipIf(isSkipped)("what the worker says late, in Chromium", () => {
  const visit = useApp();

  test.for([
    ["two plays", BOARD],
    ["no plays", BOARD.replace(/^plays:.*/ms, "")],
    ["six plays", BOARD + [1, 2, 3, 4].map((n) => `  - {name: Wait ${n}, steps: [nextTurn]}\n`).join("")],
  ])("the first odds of %s move no button", async ([, text]) => {
    const page = await visit(PHONE, linkTo(text));
    const release = await reloadUnanswered(page);
    await button(page, "Ride").tap();
    const before = await button(page, "Pick a ride").boundingBox();
    expect(await page.locator(".status").textContent()).toBe("Rolling…");
    release();
    await fullAnswer(page);
    expect(await button(page, "Pick a ride").boundingBox()).toEqual(before);
  });

  test("nothing is shown between a press and its click", async () => {
    const page = await visit(DESKTOP, linkTo(BOARD));
    await page.addInitScript(markFirstNews);
    const release = await reloadUnanswered(page);
    await button(page, "Pick a ride").hover();
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await page.mouse.down();
    release();
    await page.locator("html[data-heard]").waitFor();
    expect(await page.locator(".table").getAttribute("data-live")).toBe("false");
    await page.mouse.up();
    await page.clock.resume();
    await pick(page, "world", "World Eaters");
    await fullAnswer(page);
  });

  test("a list that was asked of a stuck worker comes from the next", async () => {
    const page = await visit(DESKTOP, linkTo(BOARD));
    await fullAnswer(page);
    await analystOf(page).evaluate(() =>
      addEventListener("message", () => {
        for (;;);
      }),
    );
    for (const capacity of ["11", "10"]) await page.getByLabel("Capacity").fill(capacity);
    await button(page, "Pick a ride").click();
    await pick(page, "world", "World Eaters");
    await fullAnswer(page);
  });
});
