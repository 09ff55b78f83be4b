// Counts the named rules that are played, as a table for docs/named-rules.md. With --missing it names the rest.
import { markdownTable } from "markdown-table";
import { coverage } from "../dist/games/warhammer/datasheets/rules/coverage.js";

const groups = coverage();
const rows = groups.map(({ group, all, played, inPart, noBearing, notPlayed }) =>
  [group, all, played, inPart, noBearing, notPlayed.length].map(String),
);
const columns = ["Group", "Rules", "Played", "Of those, in part", "No bearing", "Not played"];
console.log(markdownTable([columns, ...rows], { alignDelimiters: false }));
for (const { group, notPlayed } of process.argv.includes("--missing") ? groups : []) {
  if (notPlayed.length > 0) console.log(`\n${group}: ${notPlayed.join("; ")}`);
}
