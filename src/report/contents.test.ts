import { htmlEscape } from "escape-goat";
import { describe, expect, test } from "vitest";
import { chartsOf } from "./charts.ts";
import { PAGE, reportOf } from "./contents.ts";
import { csvOf } from "./csv.ts";
import { escaped, markdownOfReport } from "./markdown.ts";
import { html } from "./page/html.ts";
import { blockHtml } from "./page/render.ts";
import { textOfReport } from "./terminal.ts";
import { runOf } from "./testing/run.ts";
import { getOut, rhino, wrecked } from "./testing/scenarios.ts";

const twice = { name: "Out twice", steps: ["disembark", "disembark"] };
const run = await runOf({ ...rhino, plays: [getOut, twice, wrecked] });

/** Every sentence and cell outside the charts. */
function wordsOf(block) {
  const { headline, sentence, text, note, findings = [], items = [], steps = [], table, blocks = [] } = block;
  return [
    ...[headline, sentence, text, note],
    ...findings.map(({ text }) => text),
    ...items.flatMap(({ text, note }) => [text.replace(/\.$/, ""), note]),
    ...steps.flatMap(({ lines }) => lines),
    ...(table?.rows.flatMap((row) => row.slice(table.labels)) ?? []),
    ...blocks.flatMap(wordsOf),
  ].filter(Boolean);
}

test.each([
  ["page", (report) => html`${report.blocks.map(blockHtml)}`.markup, htmlEscape],
  ["terminal", (report) => textOfReport(report, 200), (text) => text],
  ["forum post", markdownOfReport, escaped],
])("the %s says all that a report holds", (_, render, written) => {
  const report = reportOf(run, PAGE);
  const text = render(report);
  const words = report.blocks.flatMap(wordsOf);
  expect(words.length).toBeGreaterThan(50);
  expect(words.filter((word) => !text.includes(written(word)))).toEqual([]);
});

test("a brief report is the full one with parts left out", () => {
  const [full, brief] = [PAGE, { ...PAGE, depth: "brief" }].map((extent) => reportOf(run, extent).blocks);
  expect(brief.map(({ kind, title }) => title ?? kind)).toEqual(["verdict", "The plays in numbers", "Skipped steps"]);
  expect(full.flatMap(wordsOf)).toEqual(expect.arrayContaining(brief.flatMap(wordsOf)));
});

describe("exact odds", () => {
  const enemies = [{ name: "Guard", base: "25mm", line: { gap: 14.5, count: 5 } }];
  const exactly = (document) => runOf({ ...rhino, enemies, ...document }, { exact: true });

  test("keep their decimal, and call a tie level", async () => {
    const waits = { name: "Hold still", steps: [{ stay: { unit: "Rhino" } }, ...getOut.steps] };
    const [verdict] = reportOf(await exactly({ plays: [getOut, waits] }), PAGE).blocks;
    expect(verdict.headline).toBe("Charge now and Hold still come out the same");
    expect(verdict.sentence).toMatch(/^Charge now makes the charge 72\.2% of the time/);
    expect(verdict.findings).toEqual([{ topic: "Charge made", text: "The plays are level, at 72.2%." }]);
  });

  test.each([[{}], [{ sweep: { "enemies.Guard.line.gap": [14.5, 16.5] } }]])(
    "have no margin, count of trials or seed anywhere, with %j",
    async (sweep) => {
      const run = await exactly({ plays: [getOut, twice, wrecked], ...sweep });
      const report = reportOf(run, PAGE);
      const pictures = JSON.stringify(chartsOf(run));
      const texts = [
        html`${report.blocks.map(blockHtml)}`.markup,
        textOfReport(report),
        markdownOfReport(report),
        pictures,
      ];
      for (const text of texts) expect(text).not.toMatch(/95%|\d trials|of trials|seed|too close|<small>/i);
      expect([report.facts[1], pictures]).toEqual(["exact odds", expect.stringContaining("exact odds")]);
      expect(csvOf(run)).toContain(",11e,,exact,");
    },
  );
});
