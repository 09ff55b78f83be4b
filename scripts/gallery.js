// Makes the pictures in reports/gallery, by running the examples as a user would.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const gallery = join(root, "reports", "gallery");

/** For each example, the gallery's name for each chart that it takes, and any other command or options. */
const EXAMPLES = {
  "long-charge-or-hide": {
    verb: "advise",
    charts: { "play-1-plan": "advice", "play-5-plan": "long-charge" },
    options: ["--trials", "1000"],
  },
  "charge-or-drive": { charts: { charge: "charge", casualties: "casualties", "play-3-worst": "worst-trial" } },
  "what-meganobz-kill": { charts: { trade: "trade" } },
  "stage-behind-a-ruin": { charts: { "play-2-typical": "staging" } },
  "when-to-drive-first": { charts: { "sweep-charge-made": "when-to-drive-first" } },
  "charge-odds-by-distance": {
    charts: { "sweep-charge-made": "charge-odds-video" },
    options: ["--theme", "dark", "--size", "video"],
  },
  "losses-by-wrap": { charts: { "sweep-models-lost": "losses-by-wrap", "play-1-typical-no-room": "no-room" } },
};

const ATLAS = {
  charts: { "ranking-gain": "atlas-ranking", "threat-rings": "threat-rings" },
  options: [
    ...["--faction", "World Eaters", "--metric", "gain", "--each", "ride", "--title", "Who gains most from a ride?"],
    ...["--ring", "Khorne Berzerkers (10) in Chaos Rhino", "--ring", "Khorne Berzerkers (10) in Chaos Land Raider"],
  ],
};

const out = mkdtempSync(join(tmpdir(), "disembark-gallery-"));

/** Runs a command, and takes some charts from the folder that it writes. */
function draw(words, folder, { charts, options = [] }) {
  const line = ["dist/cli/main.js", ...words, "--format", "png", "--out", out, ...options];
  execFileSync(process.execPath, line, { cwd: root, stdio: ["ignore", "ignore", "inherit"] });
  for (const [chart, name] of Object.entries(charts)) {
    copyFileSync(join(out, folder, `${chart}.png`), join(gallery, `${name}.png`));
    console.log(`reports/gallery/${name}.png`);
  }
}

try {
  mkdirSync(gallery, { recursive: true });
  for (const [example, { verb = "run", ...wanted }] of Object.entries(EXAMPLES))
    draw([verb, `scenarios/${example}.yaml`], verb === "advise" ? `${example}-advice` : example, wanted);
  draw(["atlas"], "atlas-world-eaters", ATLAS);
} finally {
  rmSync(out, { recursive: true });
}
