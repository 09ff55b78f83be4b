import { expect, test } from "vitest";
import { inFormWords } from "./wording.ts";

test("a message names fields as the forms do, and quotes the player as they typed", () => {
  expect(inFormWords('Say which way: "toward", "awayFrom" or "to".')).toBe(
    "Say which way: “Toward”, “Away from” or “To x, y”.",
  );
  for (const message of ['It must be a number, not "dozen".', '"guard" is not the name of an enemy unit.']) {
    expect(inFormWords(message)).toBe(message);
  }
});
