import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fragmentOf, questionIn } from "./link.ts";

const linkTo = (bytes: Buffer) => `#v=1&s=${deflateSync(bytes).toString("base64url")}`;

test("a link gives back the text, the trials and the seed", async () => {
  const words = fc.string({ unit: "grapheme", maxLength: 300 });
  const property = fc.asyncProperty(fc.record({ text: words, trials: words, seed: words }), async (question) => {
    const url = new URL(`http://localhost/#${fragmentOf(question)}`);
    expect(await questionIn(url.hash)).toEqual({ ...question });
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test("a link in the first format opens", async () => {
  const link = "#v=1&trials=500&seed=7&s=eJwrySzJSbVSCC9KTc5OTeECAC0YBUw";
  expect(await questionIn(link)).toEqual({ text: "title: Wrecked\n", trials: "500", seed: "7" });
});

test.each([".", ")", ").", "%29", ">,"])("a link opens with %s after it", async (mark) => {
  expect((await questionIn(linkTo(Buffer.from("title: Go")) + mark))?.text).toBe("title: Go");
});

test("a fragment that is not ours is no scenario", async () => {
  expect(await questionIn("")).toBeUndefined();
  expect(await questionIn("#top")).toBeUndefined();
});

test("a link is held to the limit of a file, however small it is packed", async () => {
  expect((await questionIn(linkTo(Buffer.alloc(2 ** 20, "#"))))?.text).toHaveLength(2 ** 20);
  await expect(questionIn(linkTo(Buffer.alloc(2 ** 20 + 1, "#")))).rejects.toThrow("limit of 1 MB");
  await expect(questionIn(`#v=1&s=${"A".repeat(2e6)}`)).rejects.toThrow("limit of 1 MB");
});

test("a link that is cut short, garbled or from the future says so", async () => {
  const link = linkTo(Buffer.from("title: Get out and charge, or drive up?"));
  await expect(questionIn(link.slice(0, -4))).rejects.toThrow("cut short");
  await expect(questionIn("#v=1&s=%%%")).rejects.toThrow("damaged");
  await expect(questionIn(link.replace("v=1", "v=2"))).rejects.toThrow("newer version");
});
