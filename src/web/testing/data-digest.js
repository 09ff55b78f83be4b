// Prints a digest of all the records that are made of the data: "whole", or "abridged" as the app has it.
import { createHash } from "node:crypto";
import { abridged } from "../../../scripts/app-data.js";

const { RAW_DATA } = await import(
  new URL("data/bundle.generated.js", import.meta.resolve("@alpaca-software/40kdc-data"))
);
if (process.argv[2] === "abridged") Object.assign(RAW_DATA, abridged(RAW_DATA));

const { filesOf, records } = await import("../../../dist/games/warhammer/datasheets/records/extracted.js");
const made = filesOf(records);
const digest = createHash("sha256").update(JSON.stringify(made)).digest("hex");
console.log(JSON.stringify({ digest, bytes: JSON.stringify(RAW_DATA).length }));
