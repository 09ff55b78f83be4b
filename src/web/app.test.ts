import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import sirv from "sirv";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { DESKTOP, fullAnswer, linkTo, middleOf, PHONE } from "../../scripts/browser.js";
import { disembark, workFolder } from "../cli/testing/command.ts";
import { questionIn } from "./document/link.ts";
import {
  addressed,
  BOARD,
  button,
  card,
  clickAt,
  downloaded,
  isSkipped,
  PATIENCE_MS,
  pick,
  swipe,
  takeTool,
  useApp,
  yamlOf,
} from "./testing/app.ts";
import { ARMY } from "./testing/lists.ts";

const VERSION_1 = "#v=1&trials=500&seed=7&s=eJwrySzJSbVSCC9KTc5OTeECAC0YBUw";

const chargeOdds = (plays) => Number(/(\d+)%/.exec(plays[0])[1]);

describe.skipIf(isSkipped)("the app in Chromium", () => {
  const visit = useApp();

  test("opens from a sub-path on a real enemy, and once installed reloads with the network off", async () => {
    const host = createServer(sirv(fileURLToPath(new URL("../../dist", import.meta.url))));
    await once(host.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void host.close());
    const home = `http://127.0.0.1:${host.address().port}/app/`;
    const page = await visit({ ...PHONE, serviceWorkers: "allow" }, home + linkTo(BOARD));
    // The notice goes by itself, perhaps before the answer comes.
    await page.getByText("now works offline").waitFor();
    // 3" out and 8" on leave a 6" charge: 26 in 36.
    expect(Math.abs(chargeOdds(await fullAnswer(page)) - 72)).toBeLessThan(8);
    const credit = page.getByRole("link", { name: "Powered by 40kdc-data" });
    expect(await credit.getAttribute("href")).toBe("https://40kdc.alpacasoft.dev");
    const manifest = await page.evaluate(async () =>
      (await fetch(document.querySelector("link[rel=manifest]").href)).json(),
    );
    expect(manifest).toMatchObject({
      display: "standalone",
      icons: expect.arrayContaining([expect.objectContaining({ sizes: "512x512" })]),
    });

    host.close().closeAllConnections();
    await page.context().setOffline(true);
    await page.goto(home);
    await page.reload();
    await page.locator(".odds .plays > button").first().waitFor();
    await button(page.locator(".table"), "Eradicators").tap();
    await page.locator(".hand", { hasText: /Sees Chaos Rhino|Cannot see Chaos Rhino/ }).waitFor();
  });

  test("by touch: pick a ride, drag the enemy, see the odds change, undo, and reload", async () => {
    const page = await visit(PHONE, linkTo(BOARD));
    await button(page, "Ride").tap();
    await button(page, "Pick a ride").tap();
    await pick(page, "sisters", "Adepta Sororitas");
    await button(page, "Back").tap();
    await pick(page, "world", "World Eaters");
    await pick(page, "rhino", "Chaos Rhino");
    await pick(page, "berz", "Khorne Berzerkers 10 models");
    await pick(page, "exec", "Master of Executions");
    await button(page, "Table").tap();
    const before = await fullAnswer(page);

    await swipe(page, await middleOf(page, "Guardsmen"), 25, 0);
    await page.locator(".label.gap", { hasText: /^(19|20)/ }).waitFor();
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

  test("enemies come by search and from their list, are armed, turned, and take their turn", async () => {
    const page = await visit(DESKTOP, linkTo(BOARD));
    await takeTool(page, "Enemy", "Search");
    await pick(page, "imperial guard chimera", /^Chimera Astra Militarum/);
    await clickAt(page, 36, 30);
    await button(page, "Turn left").click();
    await takeTool(page, "Enemy", "Their list");
    await page.getByLabel("Army list", { exact: true }).fill(ARMY);
    await button(page, "Intercessor Squad (10) 333 points").click();
    await clickAt(page, 36, 14);
    await button(page.getByRole("navigation"), "Table").click();
    await card(page, "Intercessor Squad").getByText("Weapons", { exact: true }).click();
    await button(page, "One Power Fist more").click();
    await takeTool(page, "Terrain", "Area");
    await clickAt(page, 28, 19);
    await page.locator(".legend", { hasText: "Terrain area" }).waitFor();
    await clickAt(page, 21, 22);
    await page.locator(".hand", { hasText: /Sees Chimera.*Cannot see.*Intercessor Squad/ }).waitFor();

    await button(page.getByRole("navigation"), "Plays").click();
    await page.getByText("Add a step").click();
    await button(page, "If").click();
    await page.getByLabel("Not so").check();
    await page.getByText("Add a step").first().click();
    await button(page, "The enemy's turn").first().click();
    await page.getByLabel("How", { exact: true }).selectOption({ label: "As I write it" });
    const { enemies, plays } = await addressed(page, (data) => data.plays[0].steps[3]?.then[0]?.enemyTurn);
    expect(enemies.slice(1)).toMatchObject([
      { datasheet: "Chimera", facing: 15 },
      { count: 10, points: 333, wargear: { "Power Fist": 1 } },
    ]);
    expect(plays[0].steps[3].if).toEqual({ not: "transportDestroyed" });
    await fullAnswer(page);
  });

  test("a pasted list is planned as the command plans it", async () => {
    const list = ARMY.replace(/Repulsor/, "Rhino").replace("9x", "4x");
    const page = await visit(DESKTOP, linkTo(BOARD));
    await button(page, "Paste army list").click();
    await page.getByLabel("Army list", { exact: true }).fill(list);
    await button(page, "Plan who rides in what").click();
    const told = disembark(["army", "list.txt", "--workers", "1"], { cwd: workFolder({ "list.txt": list }) }).stdout;
    expect(told.replace(/\s+/g, " ")).toContain(await page.locator(".plan .verdict h2").textContent());
  });

  test("advice comes as drafts, can be stopped, and becomes a play in a tap", async () => {
    const page = await visit(PHONE, linkTo(BOARD));
    // A tap from outside the page could come after the search had ended.
    await page.evaluate(() => {
      new MutationObserver((_, watcher) => {
        if (!document.querySelector(".found[data-state=rough]")) return;
        watcher.disconnect();
        [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Stop").click();
      }).observe(document.body, { childList: true, subtree: true });
    });
    await button(page, "Find the best play").tap();
    await page.getByText("Stopped before the end").waitFor();
    expect(await page.locator(".found").getAttribute("data-state")).toBe("rough");
    await page.getByLabel("Goal").selectOption({ label: "Make a charge this turn" });
    const best = page.locator(".found[data-state=final] li").first();
    expect(await best.textContent()).toMatch(/charge Guardsmen.*7\d(\.\d)?%/);
    await page.locator(".table .passenger").waitFor();
    await button(best, /^Make it a play/).tap();
    await page.locator(".odds .plays > button").nth(2).waitFor();
    const plays = await fullAnswer(page);
    expect(plays[2]).toContain("charge Guardsmen");
    expect(Math.abs(chargeOdds(plays.slice(2)) - 72)).toBeLessThan(8);
  });

  test("the charge map is painted on the table, as far out as a charge can be made", async () => {
    const page = await visit(
      DESKTOP,
      linkTo(BOARD.replace("move: 8", "move: 1").replace("count: 5, wounds", "count: 1, wounds")),
    );
    await button(page, "Charge map").click();
    await page.locator(".overlay .legend", { hasText: "90% or more" }).waitFor();
    // 3" out, 1" on and a roll of 12, from a hull that is 4.5" long, to the middle of a 32 mm base.
    const { x, width } = await page
      .locator(".shading")
      .evaluate((group) => ({ x: group.getBBox().x, width: group.getBBox().width }));
    expect(Math.abs(x + width - (21 + 2.26 + 16 + 0.63))).toBeLessThan(1);
    await button(page, "Charge map").click();
    await page.locator(".shading").waitFor({ state: "detached" });
  });

  test("an opened file gives the command's numbers, is saved as it was, and its charts download", async () => {
    const text = `# <img src=x> stays\n${BOARD.replace("Wrecked first", "<img src=x onerror=alert(1)>")}\n# --trials 3000\n# --seed seven\n`;
    const folder = workFolder({ "mine.yaml": text });
    const page = await visit(DESKTOP, linkTo("title: Empty"));
    await page.locator("input[type=file]").setInputFiles(join(folder, "mine.yaml"));
    await button(page.locator(".table"), "Rhino").waitFor();
    expect((await fullAnswer(page))[1]).toContain("<img src=x onerror=alert(1)>");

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
    const page = await visit(DESKTOP, linkTo(BOARD));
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
    for (const name of ["Terrain", "Objective", "Anywhere"]) await button(page, name).press("Enter");
    await page.locator(".piece:focus[aria-label=Objective]").waitFor();
    const { transport, enemies, objectives } = parse(await yamlOf(page));
    expect(transport).toMatchObject({ at: [22, 22], facing: 15 });
    // The rank stays where it stood, 17" from the hull's old place.
    expect(enemies[0].at.map(([x]) => x)).toEqual(Array(4).fill(40.756));
    expect(objectives).toHaveLength(1);
  });

  test("by keyboard: Enter picks a smaller table from a list, and everyone is on it", async () => {
    const page = await visit(DESKTOP, linkTo(BOARD));
    // A key, unlike a click, does not wait for its button to be enabled.
    await page.locator(".table[data-live=true]").waitFor();
    for (const name of ["Terrain", "Layout"]) await button(page, name).press("Enter");
    await page.getByRole("searchbox").fill("kotc");
    await page.locator("dialog .options button").first().waitFor();
    await page.getByRole("searchbox").press("Enter");
    await page.getByText("The terrain is now").waitFor();
    expect(await page.getByRole("dialog").count()).toBe(0);
    await fullAnswer(page);
  });

  test("another game opens in the YAML view, with its charts", async () => {
    const example = readFileSync("scenarios/naval-landing.yaml", "utf8");
    const page = await visit(DESKTOP, linkTo(example));
    expect(await page.getByLabel("Scenario as YAML").inputValue()).toBe(example);
    await page.locator("figure[data-state=final] .chart svg").first().waitFor();
    expect(await page.locator(".table").count()).toBe(0);
  });

  test("links past the limits are refused, and one of the first format still opens", async () => {
    const swollen = deflateSync(Buffer.alloc(200e6, "#"), { level: 1 }).toString("base64url");
    const page = await visit(PHONE, `#v=1&s=${swollen}`);
    await page.getByRole("alert").getByText("limit of 1 MB").waitFor();
    await page.goto(new URL(linkTo(`enemies: [${"a,".repeat(14_000)}]`), page.url()).href);
    await page.locator(".first-problem", { hasText: "1,000" }).waitFor();
    await page.goto(new URL(VERSION_1, page.url()).href);
    await page.getByRole("heading", { name: "Wrecked", level: 1 }).waitFor();
  });
});
