import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const SCRIPT = fileURLToPath(new URL("testing/data-digest.js", import.meta.url));

const digestOf = (kind) => JSON.parse(execFileSync(process.execPath, [SCRIPT, kind], { encoding: "utf8" }));

test("the app's abridged data gives every datasheet, detachment and layout as the whole package does", () => {
  const [whole, abridged] = ["whole", "abridged"].map(digestOf);
  expect(abridged.digest).toBe(whole.digest);
  expect(abridged.bytes).toBeLessThan(whole.bytes / 2);
});
