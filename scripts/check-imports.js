// Checks that imports point one way, and that no folders import each other in a cycle. Imports of types count too.
import { parseCircular, parseDependencyTree } from "dpdm";

const GENERIC = ["core", "scenario", "runner", "report"];

/** What each folder of `src` may import, besides itself. */
const ALLOWED = {
  core: [],
  scenario: ["core"],
  runner: ["core", "scenario"],
  report: ["core", "scenario"],
  games: GENERIC,
  analysis: [...GENERIC, "games"],
  cli: [...GENERIC, "games", "analysis"],
  web: [...GENERIC, "games", "analysis"],
};

/**
 * @param {string} from
 * @param {string} to
 * @returns {boolean}
 */
function pointsTheWrongWay(from, to) {
  const [own, other] = [from, to].map((file) => file.split("/")[1]);
  if (from === "src/index.ts" || to === "src/version.ts") return false;
  return own !== other && !ALLOWED[own]?.includes(other);
}

/**
 * The two folders, side by side, that an import goes between. None if either file lies in the folder that holds both.
 * @param {string} from
 * @param {string} to
 * @returns {string[]}
 */
function foldersCrossed(from, to) {
  const paths = [from, to].map((file) => file.split("/").slice(0, -1));
  const fork = paths[0].findIndex((name, i) => name !== paths[1][i]);
  return fork < 0 || fork >= paths[1].length ? [] : paths.map((path) => path.slice(0, fork + 1).join("/"));
}

const tree = await parseDependencyTree("src/**/*.{ts,tsx}", {
  exclude: /node_modules|\.test\.tsx?$|[\\/]testing[\\/]/,
});
const imports = Object.entries(tree).flatMap(([from, needs]) =>
  (needs ?? []).map(({ id }) => [from, id ?? ""].map((file) => file.replaceAll("\\", "/"))),
);
const faults = [];
/** By folder: each folder that it imports, with one import that does so. */
const folders = {};
for (const [from, to] of imports.filter(([, to]) => to.startsWith("src/"))) {
  if (pointsTheWrongWay(from, to)) faults.push(`${from} may not import ${to}.`);
  const [own, other] = foldersCrossed(from, to);
  if (!own) continue;
  folders[own] ??= [];
  if (!folders[own].some(({ id }) => id === other)) folders[own].push({ id: other, by: `${from} imports ${to}` });
}
for (const cycle of parseCircular(folders)) {
  const links = cycle.map((own, i) => folders[own].find(({ id }) => id === cycle[(i + 1) % cycle.length]).by);
  faults.push(`These folders import each other: ${cycle.join(", ")}.\n  ${links.join("\n  ")}`);
}
if (Object.keys(folders).length === 0) faults.push("No imports were found.");
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
