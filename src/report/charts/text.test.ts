import fc from "fast-check";
import { expect, test } from "vitest";
import { fitted, textWidth, wrapped } from "./text.ts";

test("wrapped text keeps to its width and its lines", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 200 }), fc.integer({ min: 40, max: 700 }), (text, width) => {
      const lines = wrapped(text, width, 13, 3);
      expect(lines.length).toBeLessThanOrEqual(3);
      for (const line of lines) expect(textWidth(line, 13)).toBeLessThanOrEqual(width + 1e-6);
    }),
    { seed: 1 },
  );
});

test("text breaks between words, and loses none while there are lines to spare", () => {
  expect(wrapped("Drive up and then get out", 100, 13, 3)).toEqual(["Drive up and", "then get out"]);
});

test("long names that differ only at the end are still told apart", () => {
  const [one, two] = [1, 2].map((number) => fitted(`${"Get out and charge ".repeat(9)}${number}`, 200, 13));
  expect(one).toMatch(/^Get out.*….*1$/);
  expect(two).toMatch(/2$/);
});
