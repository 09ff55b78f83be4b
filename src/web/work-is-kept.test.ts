import { describe, expect, test } from "vitest";
import { DESKTOP, fullAnswer, linkTo, middleOf, PHONE } from "../../scripts/browser.js";
import { questionIn } from "./document/link.ts";
import {
  addressed,
  BOARD,
  button,
  card,
  clickAt,
  downloaded,
  isSkipped,
  pick,
  takeTool,
  useApp,
  yamlOf,
} from "./testing/app.ts";
import { ARMY } from "./testing/lists.ts";

const TWINS = `
faction: Space Marines
transport: {datasheet: Repulsor}
passengers: [{datasheet: Intercessor Squad, count: 8}, {datasheet: Intercessor Squad, count: 5}]
plays:
  - name: First
    steps: [disembark, {attack: {target: Intercessor Squad, weapons: &guns [{attacks: 90, skill: 2, strength: 20, ap: 6, damage: 9}]}}]
  - name: Second
    steps: [disembark, {attack: {target: Intercessor Squad 2, weapons: *guns}}]
`;

async function openExample(page, name) {
  await button(page, "Menu").click();
  await button(page, "Examples").click();
  await pick(page, "", name);
}

const heading = (page, text) => page.getByRole("heading", { level: 1, name: text }).waitFor();

describe.skipIf(isSkipped)("edits in Chromium", () => {
  const visit = useApp();

  test("a play stays with its unit through any renaming, and goes when the unit does", async () => {
    const page = await visit(DESKTOP, linkTo(TWINS));
    const before = await fullAnswer(page);
    expect(before).toEqual([expect.stringContaining("8"), expect.stringContaining("5")]);
    const names = page.getByLabel("Name", { exact: true });
    for (const typed of ["Red", "Intercessor Squad 2"]) await names.nth(1).fill(typed);
    await page.getByText("is already taken").waitFor();
    await names.nth(1).fill("Reds");
    for (const typed of ["", "Reds", "Blues"]) await names.nth(2).fill(typed);
    expect(await fullAnswer(page)).toEqual(before);

    await button(page, "Remove Reds").dblclick();
    await page.getByText("1 step went with it").waitFor();
    const { passengers, plays } = await addressed(page, (data) => data.passengers?.length !== 2);
    expect(passengers.map(({ name }) => name)).toEqual(["Blues"]);
    expect(plays.map(({ steps }) => steps[1]?.attack.target)).toEqual([undefined, "Blues"]);
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BUTTON");
  });

  test("a listed unit's points are shown and go with its size, and no card borrows numbers", async () => {
    const page = await visit(DESKTOP, linkTo(BOARD));
    await button(page, "Paste army list").click();
    await page.getByLabel("Army list", { exact: true }).fill(ARMY);
    await page.getByRole("dialog").getByText("<b>Homebrew</b> Walker").first().waitFor();
    await button(page, /^Intercessor Squad in Repulsor/).click();
    const squad = card(page, "Intercessor Squad");
    const points = squad.getByLabel("Points");
    expect(await points.inputValue()).toBe("333");
    await squad.getByLabel("Models").fill("5");
    await fullAnswer(page);
    expect(await points.inputValue()).toBe("");
    expect(Number(await points.getAttribute("placeholder"))).toSatisfy((price) => price > 60 && price < 120);

    await button(page, "Add a unit").click();
    await page.getByRole("searchbox").fill("terminator squad");
    expect(await button(page.getByRole("dialog"), /^Terminator Squad/).isDisabled()).toBe(true);
    await pick(page, "eradicator", /^Eradicator Squad 3 models/);
    await card(page, "Repulsor").getByLabel("Capacity").fill("a dozen");
    await page.locator(".fields .problem", { hasText: "a dozen" }).waitFor();
    await button(page, "Remove Intercessor Squad").click();
    expect(await card(page, "Eradicator Squad").getByLabel("Toughness").getAttribute("placeholder")).toBeFalsy();
  });

  test("Back, a reload and the recent scenarios all find an edit", async () => {
    const page = await visit(DESKTOP, linkTo(BOARD));
    await page.getByLabel("Name", { exact: true }).first().pressSequentially("!!");
    await page.reload();
    await card(page, "!!Rhino").waitFor();
    await openExample(page, /^What does a wrecked Chimera cost/);
    await page.reload();
    await page.goBack();
    await card(page, "!!Rhino").waitFor();
    await page.goForward();
    await heading(page, "What does a wrecked Chimera cost");
    await button(page, "Menu").click();
    await button(page, "Recent").click();
    await pick(page, "!!Rhino", /^Get out and charge, or wait/);
    await card(page, "!!Rhino").waitFor();
  });

  test("Back to the home address shows the opening, and a damaged link is soon forgotten", async () => {
    const page = await visit(PHONE);
    await heading(page, "or drive up?");
    const home = page.url();
    await page.goto(`${home}${linkTo(BOARD).slice(0, -9)}`);
    await page.getByText("This link is damaged").waitFor();
    await page.goto(`${home}${linkTo(BOARD)}).`);
    await heading(page, "or wait?");
    expect(await page.getByText("This link is damaged").count()).toBe(0);
    await page.evaluate(() => history.go(-2));
    await heading(page, "or drive up?");
  });

  test("a link's trials and seed are saved with it and end with it, and a drag keeps comments", async () => {
    const page = await visit(DESKTOP, linkTo(BOARD.replace("Get out", "Débarquer"), "1.000", "seven"));
    await page.locator(".status", { hasText: /^1,000 trials/ }).waitFor();
    const { x, y } = await middleOf(page, "Rhino");
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 30, y);
    await page.mouse.up();
    await button(page, "Menu").click();
    const download = page.waitForEvent("download");
    const saved = String(await downloaded(page, button(page, "Save YAML")));
    expect((await download).suggestedFilename()).toMatch(/^débarquer-and-charge/);
    expect(saved).not.toContain("line:");
    expect(saved).toMatch(/# paced out.*# about.*# --trials 1000\n# --seed seven\n$/s);
    await openExample(page, /^What does a wrecked Chimera cost/);
    expect(await page.getByLabel("Seed").inputValue()).toBe("");
    expect(await page.getByLabel("Trials for each play").inputValue()).toBe("");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "saved.yaml", mimeType: "text/yaml", buffer: Buffer.from(saved) });
    await heading(page, "Débarquer");
    expect(await page.getByLabel("Seed").inputValue()).toBe("seven");
  });

  test("the table changes only what is meant", async () => {
    const page = await visit(DESKTOP, linkTo(BOARD));
    for (const y of [28, 16]) {
      await takeTool(page, "Enemy", "Bases");
      await clickAt(page, 30, y);
      await button(page, "Done").click();
    }
    const { enemies } = await addressed(page, (data) => data.enemies[2]);
    expect(enemies.slice(1).map(({ at }) => at.length)).toEqual([1, 1]);
    await clickAt(page, 35, 12);
    expect(await page.locator(".label.gap").textContent()).toBe("17″");

    // The last model is in hand when an undo takes it away.
    await takeTool(page, "Enemy", "Bases");
    for (const x of [36, 38]) await clickAt(page, x, 29);
    await button(page, "Done").click();
    await clickAt(page, 38, 29);
    await button(page, "One model").click();
    await button(page, "Undo").click();
    await fullAnswer(page);
    await page.locator(".table").press("ArrowUp");
    await addressed(page, (data) => data.enemies[3]?.at.flat()[1] === 29.5);
    await clickAt(page, 40.8, 22);
    expect(await button(page, "One model").getAttribute("aria-pressed")).toBe("false");

    const text = await yamlOf(page);
    await button(page, "Step through a trial").click();
    await page.getByText("Step 1 of 3").waitFor();
    for (const key of ["ArrowRight", "Backspace", "r"]) await page.locator(".table").press(key);
    await page.getByText("Step 2 of 3").waitFor();
    expect(await page.locator(".outcome").textContent()).toMatch(/Charge made: (yes|no)/);
    expect(await yamlOf(page)).toBe(text);
  });

  test("Share asks in the very turn of the tap, and shows the link if it is refused", async () => {
    const page = await visit(PHONE, linkTo(BOARD));
    await fullAnswer(page);
    const shared = await button(page, "Share").evaluate((share) => {
      let url = "";
      navigator.share = (data) => {
        url = data.url;
        return Promise.reject(new DOMException("No", "NotAllowedError"));
      };
      share.click();
      return url;
    });
    expect((await questionIn(new URL(shared).hash)).text).toBe(BOARD);
    expect(await page.getByLabel("Link", { exact: true }).inputValue()).toBe(shared);
  });
});
