// The data package is slow to load and large in memory. A run reads these files instead, and only those that it needs.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesOf, records } from "../dist/games/warhammer/datasheets/records/extracted.js";
import { DATA_NAME } from "../dist/games/warhammer/datasheets/version.js";
import { DATA_CREDIT } from "../dist/report/credits.js";

const FOLDER = "dist/records";

const CREDIT = `${DATA_CREDIT.text}: ${DATA_CREDIT.url}

These files, but for corrections.json, are abridged and rearranged from ${DATA_NAME}. Its ability data is by
Alpaca Software and the 40kdc community contributors, under CC BY 4.0: https://creativecommons.org/licenses/by/4.0/
`;

rmSync(FOLDER, { recursive: true, force: true });
for (const [name, content] of Object.entries(filesOf(records))) {
  const path = join(FOLDER, `${name}.json`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(content));
}
writeFileSync(join(FOLDER, "CREDIT.txt"), CREDIT);
