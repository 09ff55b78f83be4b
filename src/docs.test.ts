import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];

const anchorsIn = (text) =>
  [...text.matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

it.each(pages)("%s links only to files, headings and tests that exist", (page) => {
  const links = [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)# ]*)(?:#([^) ]+))?(?: "([^"]+)")?\)/g)];
  const broken = links.filter(([, path, anchor, test]) => {
    const file = path === "" ? page : join(dirname(page), path);
    if (!existsSync(file)) return true;
    if (anchor) return !anchorsIn(readFileSync(file, "utf8")).includes(anchor);
    return test !== undefined && !readFileSync(file, "utf8").includes(`"${test}"`);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
