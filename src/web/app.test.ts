import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import sirv from "sirv";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { DESKTOP, fullAnswer, middleOf, PHONE } from "../../scripts/browser.js";
import { disembark, workFolder } from "../cli/testing/command.ts";
import { questionIn } from "./document/link.ts";
import { button, downloaded, isSkipped, linkTo, OPENING, PATIENCE_MS, swipe, useApp, yamlOf } from "./testing/app.ts";

const ARMY = `Road trip (500 points)

Space Marines
Ultramarines
Gladius Task Force
Incursion (1000 points)

BATTLELINE

Intercessor Squad (80 points)
  • 1x Intercessor Sergeant
  • 4x Intercessor

DEDICATED TRANSPORTS

Impulsor (80 points)
  • 1x Armoured hull

OTHER DATASHEETS

Terminator Squad (170 points)
  • 1x Terminator Sergeant
  • 4x Terminator

<b>Homebrew</b> Walker (170 points)
`;

const chargeOdds = (plays) => Number(/(\d+)%/.exec(plays[0])[1]);

describe.skipIf(isSkipped)("the app in Chromium", () => {
  const visit = useApp();

  test("opens from a sub-path with an answer, before any datasheets are fetched", async () => {
    const asked = [];
    const files = sirv(fileURLToPath(new URL("../../dist", import.meta.url)));
    const host = createServer(files).on("request", ({ url }) => asked.push(url));
    await once(host.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void host.close());
    const page = await visit(DESKTOP, `http://127.0.0.1:${host.address().port}/app/`);

    // 3" out and 8" on leave a 6" charge: 26 in 36.
    expect(chargeOdds(await fullAnswer(page))).toBe(72);
    await page.locator("figure[data-state=final] .chart svg").first().waitFor();
    expect(await page.getByRole("link", { name: "Powered by 40kdc-data" }).getAttribute("href")).toBe(
      "https://40kdc.alpacasoft.dev",
    );
    const largest = () =>
      Math.max(...asked.map((url) => (url.endsWith(".js") ? readFileSync(`dist${url}`).length : 0)));
    expect(largest()).toBeLessThan(2e6);
    await button(page, "Pick a ride").click();
    await button(page, "Orks").waitFor();
    expect(largest()).toBeGreaterThan(2e6);
  });

  test("by touch: pick a ride, drag the enemy, see the odds change, undo, and reload", async () => {
    const page = await visit(PHONE, await linkTo(OPENING));
    await button(page, "Ride").tap();
    await button(page, "Pick a ride").tap();
    for (const [typed, name] of [
      ["world", "World Eaters"],
      ["rhino", "Chaos Rhino"],
      ["berz", "Khorne Berzerkers 10 models"],
      ["exec", "Master of Executions"],
    ]) {
      await button(page.getByRole("dialog"), name).waitFor();
      await page.getByRole("searchbox").fill(typed);
      await button(page.getByRole("dialog"), name).tap();
    }
    await button(page, "Table").tap();
    const before = await fullAnswer(page);

    await swipe(page, await middleOf(page, "Guardsmen"), 25, 0);
    await page.locator(".hand", { hasText: /Guardsmen (19|20)/ }).waitFor();
    const after = await fullAnswer(page);
    expect(chargeOdds(after)).toBeLessThan(chargeOdds(before) - 20);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await button(page, "Undo").tap();
    expect(await fullAnswer(page)).toEqual(before);
    await button(page, "Redo").tap();
    const text = await yamlOf(page);
    expect(parse(text).passengers).toEqual([
      { datasheet: "Khorne Berzerkers", count: 10, leaders: ["Master of Executions"] },
    ]);
    const linked = async () => (await questionIn(new URL(page.url()).hash))?.text;
    await expect.poll(linked, { timeout: PATIENCE_MS }).toBe(text);
    await page.reload();
    expect(await fullAnswer(page)).toEqual(after);
    expect(await yamlOf(page)).toBe(text);
  });

  test("a pasted list gives rides, and names what it did not recognise", async () => {
    const page = await visit(DESKTOP, await linkTo(OPENING));
    await button(page, "Paste army list").click();
    await page.getByLabel("Army list", { exact: true }).fill(ARMY);
    const rides = page.getByRole("dialog").locator(".options > button");
    await rides.waitFor();
    expect(await rides.allTextContents()).toEqual([expect.stringContaining("Intercessor Squad in Impulsor")]);
    expect(await page.getByRole("dialog").textContent()).toContain("<b>Homebrew</b> Walker");
    expect(await page.getByRole("dialog").getByRole("row").nth(1).innerText()).toMatch(/^Intercessor Squad\s+5\s+80$/);
    await rides.click();
    await fullAnswer(page);
    await button(page.locator(".table"), "Impulsor").waitFor();
  });

  test("an opened file gives the command's numbers, is saved as it was, and its charts download", async () => {
    const text = `# <img src=x> stays\n${OPENING.replace("Wrecked first", "<img src=x onerror=alert(1)>")}`;
    const folder = workFolder({ "mine.yaml": text });
    const page = await visit(DESKTOP, await linkTo("title: Empty", "3000", "seven"));
    await page.locator("input[type=file]").setInputFiles(join(folder, "mine.yaml"));
    await button(page.locator(".table"), "Rhino").waitFor();
    expect((await fullAnswer(page))[2]).toContain("<img src=x onerror=alert(1)>");

    const { stdout } = disembark(["run", "mine.yaml", "--json", "--trials", "3000", "--seed", "seven"], {
      cwd: folder,
    });
    expect(String(await downloaded(page, button(page, "Result as JSON")))).toBe(stdout);
    expect(String(await downloaded(page, button(page, "SVG").first()))).toMatch(/3,000 trials.*seed seven/);
    expect(String((await downloaded(page, button(page, "PNG").first())).subarray(1, 4))).toBe("PNG");
    await button(page, "Menu").click();
    expect(String(await downloaded(page, button(page, "Save YAML")))).toBe(text);
    expect(await page.locator("img").count()).toBe(0);

    await button(page, "Step through a trial").click();
    await page.getByLabel("Trial number").fill("1234");
    await page.locator('.which [placeholder="1234"]').waitFor();
    await button(page, "Next step").click({ clickCount: 2 });
    const told = disembark(["replay", "mine.yaml", "--json", "--trial", "1234", "--seed", "seven"], { cwd: folder });
    expect(await page.locator(".log li").allTextContents()).toEqual(JSON.parse(told.stdout).steps[2].log);
  });

  test("by keyboard: move, turn, add and remove; a mistake is explained beside its field", async () => {
    const page = await visit(DESKTOP, await linkTo(OPENING));
    const before = await fullAnswer(page);
    await page.getByLabel("Capacity").fill("a dozen");
    await page.locator(".fields .problem", { hasText: "a dozen" }).waitFor();
    expect(await page.getByLabel("Capacity").inputValue()).toBe("a dozen");
    expect(await page.locator(".odds").getAttribute("data-state")).toBe("stale");
    await page.keyboard.press("Control+z");
    expect(await fullAnswer(page)).toEqual(before);

    await button(page.locator(".table"), "Rhino").focus();
    for (const key of ["ArrowRight", "ArrowRight", "r", "Tab", "n", "Delete"]) {
      await page.keyboard.press(key);
      await fullAnswer(page);
    }
    await button(page.getByRole("toolbar"), "Objective").press("Enter");
    await fullAnswer(page);
    const { transport, enemies, objectives } = parse(await yamlOf(page));
    expect(transport).toMatchObject({ at: [22, 22], facing: 15 });
    // The rank stays where it stood, 17" from the hull's old place.
    expect(enemies[0].at.map(([x]) => x)).toEqual(Array(9).fill(40.756));
    expect(objectives).toHaveLength(1);
  });

  test("by keyboard: Enter picks from a list, which then stays shut", async () => {
    const page = await visit(DESKTOP, await linkTo(OPENING));
    await button(page.getByRole("toolbar"), "Layout").press("Enter");
    await button(page.getByRole("dialog"), /^Assets vs Assets 01/).waitFor();
    await page.getByRole("searchbox").press("Enter");
    await page.getByText("The terrain is now").waitFor();
    expect(await page.getByRole("dialog").count()).toBe(0);
  });

  test("another game opens in the YAML view, with its charts", async () => {
    const example = readFileSync("scenarios/naval-landing.yaml", "utf8");
    const page = await visit(DESKTOP, await linkTo(example));
    expect(await page.getByLabel("Scenario as YAML").inputValue()).toBe(example);
    await page.locator("figure[data-state=final] .chart svg").first().waitFor();
    expect(await page.locator(".table").count()).toBe(0);
  });

  test("links past the limits are refused, and the page still works", async () => {
    const swollen = deflateSync(Buffer.alloc(200e6, "#"), { level: 1 }).toString("base64url");
    const page = await visit(PHONE, `#v=1&s=${swollen}`);
    await page.getByRole("alert").getByText("limit of 1 MB").waitFor();
    await page.goto(new URL(await linkTo(`enemies: [${"a,".repeat(14_000)}]`), page.url()).href);
    await page.locator(".first-problem", { hasText: "1,000" }).waitFor();
    await button(page, "Undo").tap();
    expect(chargeOdds(await fullAnswer(page))).toBe(72);
  });
});
