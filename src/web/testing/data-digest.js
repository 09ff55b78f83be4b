// Prints a digest of all that the built library makes of the data: "whole", or "abridged" as the app has it.
import { createHash } from "node:crypto";
import { abridged } from "../../../scripts/app-data.js";

const { RAW_DATA } = await import(
  new URL("data/bundle.generated.js", import.meta.resolve("@alpaca-software/40kdc-data"))
);
if (process.argv[2] === "abridged") Object.assign(RAW_DATA, abridged(RAW_DATA));

const built = (name) => import(new URL(`../../../dist/games/warhammer/datasheets/${name}.js`, import.meta.url));
const [{ DATASHEETS, alliesOf }, { FACTIONS }, { cardOf }, { wargearNames }, layouts, rules] = await Promise.all(
  ["datasheet", "factions", "card", "wargear", "layouts", "rules/detachments"].map(built),
);
const made = [
  DATASHEETS.map((sheet) => [cardOf(sheet), wargearNames(sheet)]),
  FACTIONS.map((faction) => alliesOf(faction).map(({ id }) => id)),
  layouts.LAYOUTS.map(({ id }) => layouts.findLayout(id)),
  rules.allDetachments().map(rules.rulesOfDetachment),
];
const digest = createHash("sha256").update(JSON.stringify(made)).digest("hex");
console.log(JSON.stringify({ digest, bytes: JSON.stringify(RAW_DATA).length }));
