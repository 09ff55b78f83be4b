// Abridges 40kdc-data for the app's bundle. A browser cannot read files as it needs them, so it has the package.
import { pathToFileURL } from "node:url";

/** The package's module that holds all of its records. */
const RECORDS = /40kdc-data[\\/]dist[\\/]data[\\/]bundle\.generated\.js$/;

/** Disembark's module that reads the built files. */
const STORED = /datasheets[\\/]records[\\/]stored\.ts$/;

/** Nothing in Disembark reads these. */
const UNREAD_COLLECTIONS = ["phaseMappings", "missionCards", "targetProfiles"];
const UNREAD_FIELDS = [
  "external_refs",
  "game_version",
  "authored_by",
  "source_digest",
  "community_notes",
  "points_provisional",
];

/** Of these only the names are read: what a rule does is in Disembark's own files. */
const READ_FIELDS = {
  abilities: ["ability_id", "name", "faction_id", "unit_ids"],
  stratagems: ["id", "name"],
};

/**
 * @param {Record<string, object[]>} records
 * @returns {Record<string, object[]>}
 */
export function abridged(records) {
  const kept = Object.entries(records).map(([name, all]) => {
    const isRead = ([key]) => READ_FIELDS[name]?.includes(key) ?? !UNREAD_FIELDS.includes(key);
    return [
      name,
      UNREAD_COLLECTIONS.includes(name)
        ? []
        : all.map((each) => Object.fromEntries(Object.entries(each).filter(isRead))),
    ];
  });
  return Object.fromEntries(kept);
}

/** @returns {import("vite").Plugin} */
export function abridgeData() {
  return {
    name: "abridge-data",
    enforce: "pre",
    load: {
      filter: { id: [RECORDS, STORED] },
      async handler(id) {
        if (STORED.test(id)) return 'export { records } from "./extracted.ts";';
        const { RAW_DATA } = await import(pathToFileURL(id).href);
        return `export const RAW_DATA = JSON.parse(${JSON.stringify(JSON.stringify(abridged(RAW_DATA)))});`;
      },
    },
  };
}
